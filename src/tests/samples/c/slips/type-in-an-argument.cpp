void f(int n) {}
int main() {
  int n = 1; f(int n);
}
