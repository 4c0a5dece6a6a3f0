int main() {
  int n = 0; return 1 % n;
}
