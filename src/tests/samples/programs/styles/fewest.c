/* Takes the cell with the fewest candidates next. */
#include <stdio.h>
#include <stdlib.h>
struct Cell { int fixed, value; } board[16][16];
int candidates(int r, int c) {
  int i, taken = 0;
  for (i = 0; i < 16; i++)
    taken |= 1 << board[r][i].value | 1 << board[i][c].value | 1 << board[r / 4 * 4 + i / 4][c / 4 * 4 + i % 4].value;
  return ~taken & 0x1fffe;
}
int solve(void) {
  int r, c, v, best = 99, br = 0, bc = 0, mask, count;
  for (r = 0; r < 16; r++)
    for (c = 0; c < 16; c++) {
      if (board[r][c].value) continue;
      for (count = 0, mask = candidates(r, c); mask; mask &= mask - 1) count++;
      if (count < best) { best = count; br = r; bc = c; }
    }
  if (best == 99) return 1;
  mask = candidates(br, bc);
  for (v = 1; v <= 16; v++)
    if (mask >> v & 1) {
      board[br][bc].value = v;
      if (solve()) return 1;
    }
  board[br][bc].value = 0;
  return 0;
}
int main(void) {
  int g;
  if (solve())
    for (g = 0; g < 256; g++) printf("%X%s", board[g / 16][g % 16].value - 1, g % 16 == 15 ? "\n" : " ");
  return 0;
}
