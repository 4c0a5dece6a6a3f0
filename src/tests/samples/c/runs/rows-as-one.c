#include <stdio.h>

int a[9][9];
int sum(int *p) {
  int s = 0;
  for (int i = 0; i < 81; i++) s += *p++;
  return s;
}
int main() {
  a[8][8] = 3;
  a[1][0] = 4;
  printf("%d %d %d %d\n", sum(&a[0][0]), sum(a[0]), sum((int *)a), sum(*a));
  printf("%d\n", *(*(a + 1) + 0));
}
