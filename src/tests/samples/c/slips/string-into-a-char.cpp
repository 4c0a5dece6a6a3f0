int main() {
  char name; scanf("%*d %s", name);
}
