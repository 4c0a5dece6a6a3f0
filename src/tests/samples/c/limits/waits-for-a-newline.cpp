int main() {
  while (getchar() != 10);
}
