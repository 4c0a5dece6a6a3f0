int main() {
  int a[2] = {1, 2};
  reverse(a, a + 2);
}
