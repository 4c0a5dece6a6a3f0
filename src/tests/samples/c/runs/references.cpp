#include <iostream>
using namespace std;

int g = 1;
int &at(int i) {
  static int a[3];
  return a[i];
}
void d(int a, int b = 2);
void d(int a, int b) { cout << a + b; }
int main() {
  int g = 2;
  at(1) = 4;
  at(1)++;
  d(::g);
  cout << g << at(1) << endl;
  static_assert(sizeof(int) == 4, "x");
  bool ok = true;
  ok &= g > 1;
  ok |= false;
  if (not ok or g == 2 and true) cout << (g xor 1) << (g not_eq 1) << endl;
}
