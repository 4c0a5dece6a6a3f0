// Solves as many puzzles as its input says, with bit masks that it resets for each.
#include <cstring>
#include <iostream>
using namespace std;
int g[9][9], rows[9], columns[9], blocks[3][3];
void flip(int r, int c) {
  int bit = 1 << g[r][c];
  rows[r] ^= bit; columns[c] ^= bit; blocks[r / 3][c / 3] ^= bit;
}
bool solve(int p) {
  if (p == 81) return true;
  int r = p / 9, c = p % 9;
  if (g[r][c]) return solve(p + 1);
  for (int v = 1; v <= 9; v++) {
    if ((rows[r] | columns[c] | blocks[r / 3][c / 3]) >> v & 1) continue;
    g[r][c] = v;
    flip(r, c);
    if (solve(p + 1)) return true;
    flip(r, c);
    g[r][c] = 0;
  }
  return false;
}
int main() {
  int count;
  cin >> count;
  while (count--) {
    memset(rows, 0, sizeof rows);
    memset(columns, 0, sizeof columns);
    memset(blocks, 0, sizeof blocks);
    for (int r = 0; r < 9; r++)
      for (int c = 0; c < 9; c++) {
        cin >> g[r][c];
        if (g[r][c]) flip(r, c);
      }
    solve(0);
    for (int r = 0; r < 9; r++) {
      for (int c = 0; c < 9; c++) cout << g[c][r] << ' '; /* slip */
      cout << endl;
    }
  }
}
