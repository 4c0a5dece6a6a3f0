/* No search: a pattern, whose rows are then exchanged inside their bands. */
#include <stdio.h>
#include <stdlib.h>
int a[16][16];
int main(void) {
  int i, j, r, s, t;
  for (i = 0; i < 16; i++)
    for (j = 0; j < 16; j++) a[i][j] = (i + j) % 16 + 1;
  for (i = 0; i < 20; i++) {
    r = rand() % 16;
    s = r / 4 * 4 + rand() % 4;
    for (j = 0; j < 16; j++) { t = a[r][j]; a[r][j] = a[s][j]; a[s][j] = t; }
  }
  for (i = 0; i < 16; i++)
    for (j = 0; j < 16; j++) printf("%3d%s", a[i][j], j == 15 ? "\n" : "");
  return 0;
}
