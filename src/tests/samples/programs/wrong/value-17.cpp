/* A function h beside a local h, and an oversized board as a parameter. */
#include <iostream>
#include <cstdlib>
using namespace std;
void f(int g, int m[20][20], int n, int *cn);
char h(int m[20][20], int y, int x);
void hy(int m[20][20], int n);
int main() {
  int m[20][20], cn = 0, n = 16;
  f(0, m, n, &cn);
  cout << "生成された数独の個数:" << cn << endl;
}
void f(int g, int m[20][20], int n, int *cn) {
  int y = g / n, x = g % n;
  for (char i = 1; i < n + 2; i++) { /* slip */
    m[y][x] = i;
    if (h(m, y, x) == 0) {
      if (g + 1 < n * n) {
        f(g + 1, m, n, cn);
      } else {
        hy(m, n);
        (*cn)++;
      }
      if (*cn == 10) return;
    }
  }
}
char h(int m[20][20], int y, int x) {
  char i, j, h = 0;
  for (i = 0; i < y; i++) if (m[i][x] == m[y][x]) h = 1;
  for (i = 0; i < x; i++) if (m[y][i] == m[y][x]) h = 1;
  for (i = 0; i <= y % 4; i++) {
    for (j = 0; j < 4; j++) {
      if (i != y % 4 && j != x % 4) {
        if (m[4 * (y / 4) + i][4 * (x / 4) + j] == m[y][x]) h = 1;
      }
    }
  }
  return h;
}
void hy(int m[20][20], int n) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      if (m[i][j] < 10) cout << "0";
      cout << m[i][j] << " ";
    }
    cout << endl;
  }
  cout << endl;
}
