/* The board is kept block by block. */
#include <stdio.h>
int a[4][4][4][4];
int f(int g) {
  int by = g / 64, y = g / 16 % 4, bx = g / 4 % 4, x = g % 4, v, i, j, h;
  if (g == 256) return 1;
  for (v = 1; v <= 16; v++) {
    h = 1;
    for (i = 0; i < 4; i++)
      for (j = 0; j < 4; j++) {
        if (a[by][i][y][j] == v) h = 0;
        if (a[i][bx][j][x] == v) h = 0;
        if (a[by][bx][i][j] == v) h = 0;
      }
    if (!h) continue;
    a[by][bx][y][x] = v;
    if (f(g + 1)) return 1;
    a[by][bx][y][x] = 0;
  }
  return 0;
}
int main(void) {
  int g;
  f(0);
  for (g = 0; g < 256; g++) printf("%3d%s", a[g / 64][g / 4 % 4][g / 16 % 4][g % 4], g % 16 == 15 ? "\n" : "");
  return 0;
}
