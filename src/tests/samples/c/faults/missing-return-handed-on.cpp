int f(int g) {
  if (g < 3) return f(g + 1);
}
int main() {
  return f(0);
}
