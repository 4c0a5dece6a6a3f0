#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int **mk(int n) {
  int **m = (int **)malloc(n * sizeof(int *));
  for (int i = 0; i < n; i++) m[i] = (int *)calloc(n, sizeof(int));
  return m;
}
int main() {
  int **m = mk(9);
  m[8][8] = 1;
  int **q = malloc(9 * sizeof(int *));
  q[0] = malloc(81 * sizeof(int));
  for (int i = 1; i < 9; i++) q[i] = q[0] + 9 * i;
  q[8][8] = 2;
  int *r = NULL;
  for (int i = 0; i < 5; i++) {
    r = realloc(r, (i + 1) * sizeof(int));
    r[i] = i;
  }
  int *big = malloc(9 * sizeof(int *));
  big[8] = 1;
  char *s = malloc(10);
  strcpy(s, "a");
  printf("%d %d %d %s\n", m[8][8], q[0][80], r[4], s);
}
