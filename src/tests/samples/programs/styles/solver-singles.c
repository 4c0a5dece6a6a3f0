/* Never guesses: it sweeps the board for cells that only one value fits. */
#include <stdio.h>
int a[9][9] = {{5,3,0,0,7,0,0,0,0},{6,0,0,1,9,5,0,0,0},{0,9,8,0,0,0,0,6,0},
  {8,0,0,0,6,0,0,0,3},{4,0,0,8,0,3,0,0,1},{7,0,0,0,2,0,0,0,6},
  {0,6,0,0,0,0,2,8,0},{0,0,0,4,1,9,0,0,5},{0,0,0,0,8,0,0,7,9}};
int fits(int r, int c, int v) {
  int i;
  for (i = 0; i < 9; i++)
    if (a[r][i] == v || a[i][c] == v || a[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == v) return 0;
  return 1;
}
int main(void) {
  int g, v, count[81], only[81], changed = 1;
  while (changed) {
    changed = 0;
    for (g = 0; g < 81; g++)
      for (count[g] = 0, v = 1; v <= 9 && !a[g / 9][g % 9]; v++)
        if (fits(g / 9, g % 9, v)) { count[g]++; only[g] = v; }
    for (g = 0; g < 81; g++)
      if (count[g] == 1) { a[g / 9][g % 9] = only[g]; changed = 1; }
  }
  for (g = 0; g < 81; g++) printf("%d%c", a[g / 9][g % 9], g % 9 == 8 ? '\n' : ' ');
  return 0;
}
