int main() {
  int a[3][3]; a[0][0] = 1; return a[1][2];
}
