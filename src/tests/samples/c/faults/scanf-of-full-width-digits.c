int main() {
  int y, x;
  scanf("%d %d", &y, &x);
  return x;
}
