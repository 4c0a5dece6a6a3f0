void f(int a) {}
void f(int b) {}
int main() {
  f(1);
}
