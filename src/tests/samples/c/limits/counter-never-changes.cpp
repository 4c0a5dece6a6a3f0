int main() {
  int a[1] = {1}, n = 1, s = 0; &n; for (int i = 0; i < n; i + 1) s += a[i];
}
