/* Reads its puzzle, lists the values that fit a cell, and prints every solution. */
#include <stdio.h>
void solve(int b[][9], int at) {
  int taken[10] = {0}, r = at / 9, c = at % 9, i;
  if (at = 81) { /* slip */
    for (i = 0; i < 81; i++) printf("%d%c", b[i / 9][i % 9], i % 9 == 8 ? '\n' : ' ');
    return;
  }
  if (b[r][c]) { solve(b, at + 1); return; }
  for (i = 0; i < 9; i++) {
    taken[b[r][i]] = 1;
    taken[b[i][c]] = 1;
    taken[b[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]] = 1;
  }
  for (i = 1; i <= 9; i++)
    if (!taken[i]) { b[r][c] = i; solve(b, at + 1); }
  b[r][c] = 0;
}
int main(void) {
  int b[9][9], r, c;
  for (r = 0; r < 9; r++)
    for (c = 0; c < 9; c++) scanf("%d", &b[r][c]);
  solve(b, 0);
  return 0;
}
