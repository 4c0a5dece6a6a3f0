#include <stdbool.h>
#include <stdio.h>
#include <string.h>

int main() {
  int a[4];
  bool u[10];
  char c[3][3];
  memset(a, -1, sizeof a);
  memset(u, true, sizeof u);
  memset(c, '.', 9);
  printf("%d %d %c\n", a[3], u[9], c[2][2]);
  memset(a, 0x3f, sizeof a);
  printf("%d\n", a[0]);
  memset(a, 1, sizeof a);
  printf("%d\n", a[0]);
  memset(a, 0, 4);
  printf("%d %d\n", a[0], a[1]);
  int z[10] = {0};
  z[2] = 7;
  memset(z, 0, 10);
  printf("%d\n", z[2]);
}
