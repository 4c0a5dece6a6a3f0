void f(int a[]);
int main() {
  int a[1]; f(a);
}
void f(int a) {}
