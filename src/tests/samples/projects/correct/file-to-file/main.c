#include <stdio.h>

int a[9][9];

int fits(int y, int x, int v) {
  for (int k = 0; k < 9; k++)
    if (a[y][k] == v || a[k][x] == v || a[y / 3 * 3 + k / 3][x / 3 * 3 + k % 3] == v) return 0;
  return 1;
}

int solve(int g) {
  if (g == 81) return 1;
  if (a[g / 9][g % 9]) return solve(g + 1);
  for (int v = 1; v <= 9; v++)
    if (fits(g / 9, g % 9, v)) {
      a[g / 9][g % 9] = v;
      if (solve(g + 1)) return 1;
      a[g / 9][g % 9] = 0;
    }
  return 0;
}

int main(void) {
  FILE *in = fopen("puzzle.txt", "r");
  for (int g = 0; in && g < 81; g++) fscanf(in, "%d", &a[g / 9][g % 9]);
  solve(0);
  FILE *out = fopen("answer.txt", "w");
  for (int g = 0; g < 81; g++) {
    fprintf(out, g % 9 == 8 ? "%d\n" : "%d ", a[g / 9][g % 9]);
    putchar('.');
  }
  fclose(out);
}
