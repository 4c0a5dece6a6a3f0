/* No search: each row is the one above it, shifted. Then pairs of values are exchanged. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int a[16][16];
int main(void) {
  int i, j, k, p, q;
  srand(time(NULL));
  for (j = 0; j < 16; j++) a[0][j] = j + 1;
  for (i = 1; i < 16; i++)
    for (j = 0; j < 16; j++)
      a[i][j] = a[i - 1][(j + (i % 4 == 0 ? 5 : 4)) % 16];
  for (k = 0; k < 20; k++) {
    p = rand() % 16 + 1; q = rand() % 16 + 1;
    for (i = 0; i < 16; i++)
      for (j = 0; j < 16; j++) {
        if (a[i][j] == p) a[i][j] = q;
        else if (a[i][j] == q) a[i][j] = p;
      }
  }
  for (i = 0; i < 16; i++) { for (j = 0; j < 16; j++) printf("%3d", a[i][j]); printf("\n"); }
  return 0;
}
