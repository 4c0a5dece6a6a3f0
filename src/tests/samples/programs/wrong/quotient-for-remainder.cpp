/* Makes a board, then digs holes while one solution is left. */
#include <cstdio>
#include <cstdlib>
#include <ctime>
int board[9][9], answer[9][9];
bool safe(int r, int c, int v) {
  for (int i = 0; i < 9; i++) {
    if (board[r][i] == v) return false;
    if (board[i][c] == v) return false;
    if (board[r / 3 * 3 + i / 3][c / 3 * 3 + i / 3] == v) return false; /* slip */
  }
  return true;
}
bool fill(int p) {
  if (p == 81) return true;
  int order[9];
  for (int i = 0; i < 9; i++) order[i] = i + 1;
  for (int i = 8; i > 0; i--) { int j = rand() % (i + 1), t = order[i]; order[i] = order[j]; order[j] = t; }
  for (int i = 0; i < 9; i++) {
    if (safe(p / 9, p % 9, order[i])) {
      board[p / 9][p % 9] = order[i];
      if (fill(p + 1)) return true;
      board[p / 9][p % 9] = 0;
    }
  }
  return false;
}
int solutions(int p) {
  if (p == 81) return 1;
  if (board[p / 9][p % 9]) return solutions(p + 1);
  int n = 0;
  for (int v = 1; v <= 9 && n < 2; v++) {
    if (!safe(p / 9, p % 9, v)) continue;
    board[p / 9][p % 9] = v;
    n += solutions(p + 1);
    board[p / 9][p % 9] = 0;
  }
  return n;
}
void show(int b[9][9]) {
  for (int r = 0; r < 9; r++) {
    for (int c = 0; c < 9; c++) { if (b[r][c]) printf(" %d", b[r][c]); else printf(" ."); }
    printf("\n");
  }
}
int main() {
  srand(time(0));
  fill(0);
  for (int p = 0; p < 81; p++) answer[p / 9][p % 9] = board[p / 9][p % 9];
  for (int holes = 0; holes < 40;) {
    int r = rand() % 9, c = rand() % 9, keep = board[r][c];
    if (!keep) continue;
    board[r][c] = 0;
    if (solutions(0) == 1) holes++; else board[r][c] = keep;
  }
  puts("puzzle"); show(board);
  puts("answer"); show(answer);
}
