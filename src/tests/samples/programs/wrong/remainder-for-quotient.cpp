// 16次数独を3つ作る
#include <iostream>
#include <iomanip>
using namespace std;

int a[16][16], x[256], y[256], s;

void show() {
  for (int i = 0; i < 16; i++) {
    for (int j = 0; j < 16; j++) cout << setw(3) << a[i][j];
    cout << endl;
  }
  cout << endl;
}

void f(int g) {
  int i, j, k, h, xs, ys;
  for (i = 1; i <= 16; i++) {
    a[y[g]][x[g]] = i;
    h = 1;
    for (j = 0; j < x[g]; j++)
      if (a[y[g]][j] == i) { h = 0; break; }
    if (h == 1)
      for (j = 0; j < y[g]; j++)
        if (a[j][x[g]] == i) { h = 0; break; }
    if (h == 1) {
      xs = x[g]/4;
      ys = y[g]%4; /* slip */
      for (j = 0; j < y[g]-4*ys; j++)
        for (k = 0; k < 4; k++)
          if (a[4*ys+j][4*xs+k] == a[y[g]][x[g]]) h = 0;
    }
    if (h == 1) {
      if (g+1 < 256) f(g+1);
      else { show(); s++; }
    }
    if (s == 3) return;
  }
}

int main() {
  for (int g = 0; g < 256; g++) {
    x[g] = g%16;
    y[g] = g/16;
  }
  f(0);
  cout << s << "個できました" << endl;
}
