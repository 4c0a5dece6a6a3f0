/* Places each value in every row, so it needs no row check. */
#include <cstdio>
int b[9][9];
bool put(int v, int r) {
  if (v == 10) return true;
  if (r == 9) return put(v + 1, 0);
  for (int c = 0; c < 9; c++) {
    if (b[r][c] != 0) continue;
    bool ok = true;
    for (int i = 0; i < r; i++)
      if (b[i][c] == v) ok = false;
    for (int i = r / 3 * 3; i < r; i++)
      for (int j = 0; j < 3; j++)
        if (b[i][c / 3 * 3 + j] == v) ok = false;
    if (!ok) continue;
    b[r][c] = v;
    if (put(v, r + 1)) return true;
    b[r][c] = 0;
  }
  return false;
}
int main() {
  put(1, 0);
  for (int r = 0; r < 9; r++) { for (int c = 0; c < 9; c++) printf("%d ", b[r][c]); puts(""); }
}
