/* Counts all boards, and prints none. */
#include <stdio.h>
int grid[4][4];
long total;
int clash(int r, int c, int v) {
  int i, j;
  for (i = 0; i < 4; i++)
    if (grid[r][i] == v || grid[i][c] == v) return 1;
  for (i = r / 2 * 2; i < r / 2 * 2 + 2; i++)
    for (j = c / 2 * 2; j < c / 2 * 2 + 2; j++)
      if (grid[i][j] == v) return 1;
  return 0;
}
void count(int p) {
  int v;
  if (p == 16) { total++; return; }
  for (v = 1; v <= 4; v++) {
    if (clash(p / 4, p % 4, v)) continue;
    grid[p / 4][p % 4] = v;
    count(p + 1);
    grid[p / 4][p % 4] = 0;
  }
}
int main(void) {
  count(0);
  printf("%ld\n", total);
  return 0;
}
