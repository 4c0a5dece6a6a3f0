int a[16][16];
void f(int b[9][9]) {}
int main() {
  f(a);
}
