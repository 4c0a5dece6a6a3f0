/* No recursion: each cell counts up, and the search steps back when it passes 16. */
#include <stdio.h>
int a[16][16];
int ok(int r, int c) {
  int i, j;
  for (i = 0; i < c; i++) if (a[r][i] == a[r][c]) return 0;
  for (i = 1; i < r; i++) if (a[i][c] == a[r][c]) return 0; /* slip */
  for (i = r - r % 4; i < r; i++)
    for (j = c - c % 4; j < c - c % 4 + 4; j++)
      if (a[i][j] == a[r][c]) return 0;
  return 1;
}
int main(void) {
  int g = 0, r, c;
  while (g >= 0 && g < 256) {
    r = g / 16;
    c = g % 16;
    a[r][c]++;
    if (a[r][c] > 16) { a[r][c] = 0; g--; }
    else if (ok(r, c)) g++;
  }
  for (r = 0; r < 16; r++) {
    for (c = 0; c < 16; c++) printf("%3d", a[r][c]);
    puts("");
  }
  return 0;
}
