int f(int b[][2]) { return b[-1][0]; }
int main() {
  int a[2][2] = {0}; return f(a);
}
