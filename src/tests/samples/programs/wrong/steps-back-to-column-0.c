#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int given[9][9] = {{5,3,0,0,7,0,0,0,0},{6,0,0,1,9,5,0,0,0},{0,9,8,0,0,0,0,6,0},
 {8,0,0,0,6,0,0,0,3},{4,0,0,8,0,3,0,0,1},{7,0,0,0,2,0,0,0,6},
 {0,6,0,0,0,0,2,8,0},{0,0,0,4,1,9,0,0,5},{0,0,0,0,8,0,0,7,9}};
int b[9][9];
int clash(int r, int c) {
  for (int t = 0; t < 9; t++) {
    int p = r/3*3 + t/3, q = c/3*3 + t%3;
    if (t != c && b[r][t] == b[r][c]) return 1;
    if (t != r && b[t][c] == b[r][c]) return 1;
    if ((p != r || q != c) && b[p][q] == b[r][c]) return 1;
  }
  return 0;
}
void show(void) {
  for (int r = 0; r < 9; r++) {
    for (int c = 0; c < 9; c++) printf("%d ", b[r][c]);
    printf("\n");
  }
}
void walk(int r, int c, int v) {
  if (r == 9) { show(); exit(0); }
  if (given[r][c] == 0) {
    do { v++; b[r][c] = v; } while (v <= 9 && clash(r, c));
    if (v > 9) {
      b[r][c] = 0;
      do {
        if (c > 0) c--;
        else { r--; c = 0; } /* slip */
      } while (given[r][c] != 0);
      walk(r, c, b[r][c]);
    }
  }
  if (c < 8) walk(r, c + 1, 0); else walk(r + 1, 0, 0);
}
int main(void) {
  for (int g = 0; g < 81; g++) b[g/9][g%9] = given[g/9][g%9];
  walk(0, 0, 0);
  return 0;
}
