#include <iostream>
using namespace std;

struct P { int x; } p = {1}, q = {2};
void clear(int &v) { v = 0; }
int &larger(int &a, int &b) { return a > b ? a : b; }
int twice(const int &v) { return 2 * v; }
int main() {
  int a = 1, b = 2, c[2] = {5, 6};
  char small = 3;
  int &r = a > b ? a : b;
  r = 9;
  clear(a < b ? a : b);
  (a < b ? c[0] : c[1]) = 7;
  (a ? a : b ? c[1] : b)++;
  larger(a, b) += 1;
  P &s = a ? p : q;
  s.x = 8;
  cout << a << b << c[0] << c[1] << q.x << twice(small) << twice(a ? a : 4) << endl;
}
