namespace A { int f(int) { return 1; } }
namespace B { int f(double) { return 2; } }
int main() {
  return B::f(1);
}
