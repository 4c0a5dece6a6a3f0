/* Rows and columns count from 1, and the board is filled column by column, with a label on each row. */
#include <stdio.h>
int m[17][17], done;
void f(int y, int x) {
  int v, i, j, ng;
  if (x > 16) { done = 1; return; }
  for (v = 1; v <= 16; v++) {
    ng = 0;
    m[y][x] = v;
    for (i = 1; i < y; i++) if (m[i][x] == v) ng++;
    for (j = 1; j < x; j++) if (m[y][j] == v) ng++;
    for (j = (x - 1) / 4 * 4 + 1; j < x; j++)
      for (i = (y - 1) / 4 * 4 + 1; i <= (y - 1) / 4 * 4 + 4; i++)
        if (m[i][j] == v) ng++;
    if (ng == 0) { if (y == 16) f(1, x + 1); else f(y + 1, x); }
    if (done) return;
  }
}
int main() {
  int y, x;
  f(1, 1);
  for (y = 1; y <= 16; y++) {
    printf("%2d:", y);
    for (x = 1; x <= 16; x++) printf("%3d", m[y][x]);
    printf("\n");
  }
  return 0;
}
