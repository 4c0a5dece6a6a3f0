/* No recursion: it walks forwards and backwards along a list of the empty cells. */
#include <stdio.h>
int puzzle[9][9] = {{5,3,0,0,7,0,0,0,0},{6,0,0,1,9,5,0,0,0},{0,9,8,0,0,0,0,6,0},
  {8,0,0,0,6,0,0,0,3},{4,0,0,8,0,3,0,0,1},{7,0,0,0,2,0,0,0,6},
  {0,6,0,0,0,0,2,8,0},{0,0,0,4,1,9,0,0,5},{0,0,0,0,8,0,0,7,9}};
int work[9][9], blanks[81], count;
int allowed(int at, int v) {
  int i, r = at / 9, c = at % 9;
  for (i = 0; i < 9; i++) {
    if (work[r][i] == v) return 0;
    if (work[i][c] == v) return 0;
    if (work[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == v) return 0;
  }
  return 1;
}
int main(void) {
  int i, v, top = 0;
  for (i = 0; i < 81; i++) {
    work[i / 9][i % 9] = puzzle[i / 9][i % 9];
    if (!puzzle[i / 9][i % 9]) blanks[count++] = i;
  }
  while (top >= 0 && top < count) {
    int *cell = &work[blanks[top] / 9][blanks[top] % 9];
    for (v = *cell + 1; v <= 9 && !allowed(blanks[top], v); v++) {}
    *cell = v <= 9 ? v : 0;
    top += *cell ? 1 : -1;
  }
  for (i = 0; i < 81; i++) printf("%d%c", work[i / 9][i % 9], i % 9 == 8 ? '\n' : ' ');
  return 0;
}
