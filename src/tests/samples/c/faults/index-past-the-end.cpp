int main() {
  int a[9], i = 9; a[i] = 1;
}
