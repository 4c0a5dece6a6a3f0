/* Scatters a few values, solves, and prints the board and a puzzle. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int b[9][9];
int ok(int r, int c, int v) {
  int i;
  for (i = 0; i < 9; i++)
    if (b[r][i] == v || b[i][c] == v || b[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == v) return 0;
  return 1;
}
int solve(int p) {
  int v;
  if (p == 81) return 1;
  if (b[p / 9][p % 9]) return solve(p + 1);
  for (v = 1; v <= 9; v++)
    if (ok(p / 9, p % 9, v)) {
      b[p / 9][p % 9] = v;
      if (solve(p + 1)) return 1;
      b[p / 9][p % 9] = 0;
    }
  return 0;
}
int main(void) {
  int k, r, c, v, p;
  srand(time(NULL));
  for (k = 0; k < 11;) {
    r = rand() % 9; c = rand() % 9; v = rand() % 9 + 1;
    if (b[r][c] == 0) { b[r][c] = v; k++; }
  }
  solve(0);
  for (p = 0; p < 81; p++) printf("%d%c", b[p / 9][p % 9], p % 9 == 8 ? '\n' : ' ');
  puts("puzzle:");
  for (p = 0; p < 81; p++) printf("%d%c", rand() % 2 ? b[p / 9][p % 9] : 0, p % 9 == 8 ? '\n' : ' ');
  return 0;
}
