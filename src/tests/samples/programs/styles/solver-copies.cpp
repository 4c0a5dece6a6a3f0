// Each call gets a copy of the board, so nothing is ever undone.
#include <cstdio>
struct Board { int v[9][9]; };
bool fits(const Board &b, int r, int c, int v) {
  for (int i = 0; i < 9; i++)
    if (b.v[r][i] == v || b.v[i][c] == v || b.v[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == v) return false;
  return true;
}
bool solve(Board b, int at) {
  if (at == 81) {
    for (int i = 0; i < 81; i++) printf("%d%c", b.v[i / 9][i % 9], i % 9 == 8 ? '\n' : ' ');
    return true;
  }
  if (b.v[at / 9][at % 9]) return solve(b, at + 1);
  for (int v = 1; v <= 9; v++)
    if (fits(b, at / 9, at % 9, v)) {
      Board next = b;
      next.v[at / 9][at % 9] = v;
      if (solve(next, at + 1)) return true;
    }
  return false;
}
int main() {
  Board start = {{{5,3,0,0,7,0,0,0,0},{6,0,0,1,9,5,0,0,0},{0,9,8,0,0,0,0,6,0},
  {8,0,0,0,6,0,0,0,3},{4,0,0,8,0,3,0,0,1},{7,0,0,0,2,0,0,0,6},
  {0,6,0,0,0,0,2,8,0},{0,0,0,4,1,9,0,0,5},{0,0,0,0,8,0,0,7,9}}};
  return !solve(start, 0);
}
