int main() {
  printf("%d", 1.5);
}
