/* Checks the blocks only when a row is full. */
#include <stdio.h>
int a[9][9];
int row_fits_blocks(int y) {
  int x, i, j;
  for (x = 0; x < 9; x++)
    for (i = y / 3 * 3; i < y; i++)
      for (j = x / 3 * 3; j < x / 3 * 3 + 3; j++)
        if (a[i][j] == a[y][x]) return 0;
  return 1;
}
int f(int y, int x) {
  int v, i, h;
  if (x == 9) return row_fits_blocks(y) && (y == 8 || f(y + 1, 0));
  for (v = 1; v <= 9; v++) {
    h = 1;
    for (i = 0; i < x; i++) if (a[y][i] == v) h = 0;
    for (i = 0; i < y; i++) if (a[i][x] == v) h = 0;
    a[y][x] = v;
    if (h && f(y, x + 1)) return 1;
  }
  return 0;
}
int main(void) {
  int g;
  f(0, 0);
  for (g = 0; g < 81; g++) printf("%d%c", a[g / 9][g % 9], g % 9 == 8 ? '\n' : ' ');
  return 0;
}
