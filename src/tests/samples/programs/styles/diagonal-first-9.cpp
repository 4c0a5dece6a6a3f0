/* Fills three blocks at random, and searches for the rest. */
#include <cstdio>
#include <cstdlib>
#include <ctime>
int mat[9][9];
bool unusedInBox(int r0, int c0, int num) {
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
      if (mat[r0 + i][c0 + j] == num) return false;
  return true;
}
bool unusedInLines(int r, int c, int num) {
  for (int k = 0; k < 9; k++)
    if (mat[r][k] == num || mat[k][c] == num) return false;
  return true;
}
void fillBox(int r0, int c0) {
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++) {
      int num;
      do { num = rand() % 9 + 1; } while (!unusedInBox(r0, c0, num));
      mat[r0 + i][c0 + j] = num;
    }
}
bool rest(int r, int c) {
  if (r == 9) return true;
  if (c == 9) return rest(r + 1, 0);
  if (mat[r][c] != 0) return rest(r, c + 1);
  for (int num = 1; num <= 9; num++) {
    if (unusedInLines(r, c, num) && unusedInBox(r - r % 3, c - c % 3, num)) {
      mat[r][c] = num;
      if (rest(r, c + 1)) return true;
      mat[r][c] = 0;
    }
  }
  return false;
}
int main() {
  srand(time(0));
  for (int i = 0; i < 9; i += 3) fillBox(i, i);
  rest(0, 0);
  for (int r = 0; r < 9; r++) { for (int c = 0; c < 9; c++) printf("%d ", mat[r][c]); puts(""); }
}
