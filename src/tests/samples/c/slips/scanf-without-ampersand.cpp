int main() {
  int n; scanf("%d", n);
}
