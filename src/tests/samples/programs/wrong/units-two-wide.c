/* Writes first, then counts the values of each unit. */
#include <stdio.h>
int p[9][9] = {
 {5,3,0,6,7,0,0,1,0},{6,0,0,1,9,5,0,0,0},{0,9,8,0,0,0,0,6,0},
 {8,0,0,0,6,0,0,0,3},{4,0,0,8,0,3,0,0,1},{7,0,0,0,2,0,0,0,6},
 {0,6,0,0,0,0,2,8,0},{0,0,0,4,1,9,0,0,5},{0,0,0,0,8,0,0,7,9}};
int unit_ok(int r0, int c0, int h, int w) {
  int cnt[10] = {0}, r, c;
  for (r = r0; r < r0 + h; r++)
    for (c = c0; c < c0 + w; c++)
      if (p[r][c] && ++cnt[p[r][c]] > 1) return 0;
  return 1;
}
int solve(int k) {
  int r = k / 9, c = k % 9, v;
  if (k == 81) return 1;
  if (p[r][c]) return solve(k + 1);
  for (v = 1; v <= 9; v++) {
    p[r][c] = v;
    if (unit_ok(r, 0, 1, 9) && unit_ok(0, c, 9, 1) && unit_ok(r / 3 * 3, c / 3 * 3, 3, 2) && solve(k + 1)) return 1;
  }
  p[r][c] = 0;
  return 0;
}
void show(void) {
  int r, c;
  for (r = 0; r < 9; r++) {
    if (r % 3 == 0) puts("+-------+-------+-------+");
    for (c = 0; c < 9; c++) printf("%s%d ", c % 3 ? "" : "| ", p[r][c]);
    puts("|");
  }
}
int main(void) { show(); if (solve(0)) show(); else puts("none"); return 0; }
