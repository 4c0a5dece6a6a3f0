#include <iostream>
using namespace std;

struct P {
  int r, c;
};
P f() { return {1, 2}; }
int main() {
  P p = f(), q{3, 4};
  p = {5, 6};
  P a[2];
  a[0] = P{7, 8};
  a[1] = P();
  P *n = new P;
  n->r = 1;
  P *m = new P();
  cout << p.r << q.c << a[0].c << a[1].r << m->c << endl;
  delete n;
}
