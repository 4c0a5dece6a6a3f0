/* Shuffles every row until the whole board is valid. */
#include <stdio.h>
#include <stdlib.h>
int q[4][4];
int valid(void) {
  int i, j, k;
  for (i = 0; i < 4; i++)
    for (j = 0; j < 4; j++)
      for (k = j + 1; k < 4; k++) {
        if (q[j][i] == q[k][i]) return 0;
        if (q[i / 2 * 2 + j / 2][i % 2 * 2 + j % 2] == q[i / 2 * 2 + k / 2][i % 2 * 2 + k % 2]) return 0;
      }
  return 1;
}
int main(void) {
  int i, j, k, t;
  do {
    for (i = 0; i < 4; i++) {
      for (j = 0; j < 4; j++) q[i][j] = j + 1;
      for (j = 3; j > 0; j--) { k = rand() % (j + 1); t = q[i][j]; q[i][j] = q[i][k]; q[i][k] = t; }
    }
  } while (!valid());
  for (i = 0; i < 4; i++) printf("%d%d%d%d\n", q[i][0], q[i][1], q[i][2], q[i][3]);
  return 0;
}
