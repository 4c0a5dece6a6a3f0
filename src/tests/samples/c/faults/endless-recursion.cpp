void f(int g) { f(g + 1); }
int main() {
  f(0);
}
