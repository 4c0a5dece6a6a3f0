int main() {
  int a[81]; memset(a, 0, 256 * sizeof(int));
}
