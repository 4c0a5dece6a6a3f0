/* The row is a bit mask in a parameter; the column and the block are read from the board. */
#include <stdio.h>
char a[16][16];
int f(int y, int x, int used) {
  int v, j, k, h;
  if (x == 16) return y == 15 || f(y + 1, 0, 0);
  for (v = 1; v <= 16; v++) {
    h = !(used & 1 << v);
    for (j = 0; h && j < y; j++) if (a[j][x] == v) h = 0;
    for (j = y / 4 * 4; h && j < y; j++)
      for (k = x / 4 * 4; k < x / 4 * 4 + 4; k++)
        if (a[j][k] == v) h = 0;
    if (!h) continue;
    a[y][x] = v;
    if (f(y, x + 1, used | 1 << v)) return 1;
  }
  return 0;
}
int main(void) {
  int y, x;
  f(0, 0, 0);
  for (y = 0; y < 16; y++)
    for (x = 0; x < 16; x++) printf("%02d%c", a[y][x], x == 15 ? '\n' : ' ');
  return 0;
}
