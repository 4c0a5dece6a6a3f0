#include <stdio.h>

unsigned short row[9];
int main() {
  unsigned m = 0x1ff & ~(1 << 3);
  int n = 0;
  for (unsigned t = m; t; t &= t - 1) n++;
  row[0] |= 1 << 9;
  row[0] ^= 0b101;
  int low = m & -m;
  printf("%d %d %d %d %d\n", n, row[0], low, 1 << 31, -8 >> 1);
  printf("%d %d %d %d\n", __builtin_popcount(m), __builtin_ffs(8), __builtin_clz(1),
         __builtin_popcountll(7ULL));
}
