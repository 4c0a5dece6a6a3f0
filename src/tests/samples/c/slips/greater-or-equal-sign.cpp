int main() {
  if (2 ≧ 1) return 0;
}
