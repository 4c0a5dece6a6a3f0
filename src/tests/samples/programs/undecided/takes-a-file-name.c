#include <stdio.h>

int b[9][9];

int fits(int r, int c, int v) {
  for (int t = 0; t < 9; t++)
    if (b[r][t] == v || b[t][c] == v || b[r / 3 * 3 + t / 3][c / 3 * 3 + t % 3] == v) return 0;
  return 1;
}

int solve(int g) {
  if (g == 81) return 1;
  if (b[g / 9][g % 9]) return solve(g + 1);
  for (int v = 1; v <= 9; v++) {
    if (!fits(g / 9, g % 9, v)) continue;
    b[g / 9][g % 9] = v;
    if (solve(g + 1)) return 1;
    b[g / 9][g % 9] = 0;
  }
  return 0;
}

int main(int argc, char **argv) {
  FILE *file = fopen(argv[1], "r");
  for (int g = 0; g < 81; g++) fscanf(file, "%1d", &b[g / 9][g % 9]);
  solve(0);
  for (int g = 0; g < 81; g++) printf("%d%c", b[g / 9][g % 9], g % 9 == 8 ? '\n' : ' ');
}
