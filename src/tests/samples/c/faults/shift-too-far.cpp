int main() {
  int n = 32; return 1 << n;
}
