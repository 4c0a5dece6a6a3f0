int f(int g) { if (g) return 1; }
int main() {
  f(0); return f(0);
}
