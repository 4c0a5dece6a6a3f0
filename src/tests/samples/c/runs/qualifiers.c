#include <stdio.h>

const int N = 3;
static const int T[] = {1, 2, 3};
int sum(const int *const p, size_t n) {
  int s = 0;
  for (const int *q = p; q < p + n; ++q) s += *q;
  return s;
}
void z(int a[static 3], int b[const]) {}
int main() { printf("%d\n", sum(T, sizeof T / sizeof *T)); }
