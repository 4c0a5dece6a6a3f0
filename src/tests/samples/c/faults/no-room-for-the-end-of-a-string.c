int main() {
  char row[4];
  scanf("%s", row);
}
