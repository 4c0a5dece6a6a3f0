int main() {
  printf(“%d個 (9×9)\n", 1);
}
