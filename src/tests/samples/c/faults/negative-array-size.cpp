int main() {
  int n = -1; int a[n];
}
