int main() {
  printf("%f%です", 1.5);
}
