/* Every integer type, reals, conversions and printf. */
#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#include <limits.h>
#include <math.h>

int main(void) {
  char c = 100; unsigned char uc = 200; short s = 30000; unsigned short us = 65535;
  unsigned u = 4000000000u; long long ll = 1LL << 40; unsigned long long ull = 18446744073709551615ULL;
  bool b = 7; float f = 1.1f; double d = 2.5; int i = -7, n = 3;
  c += 100; uc += 100; s += 10000; us++;
  printf("%d %d %d %d %u %lld %llu %d\n", c, uc, s, us, u + u, ll * 3, ull / 7, b);
  printf("%d %d %d %d %d %d\n", i / 2, i % 2, i / n, i % n, -i >> 1, i >> 1);
  printf("%d %d %d %d\n", i < u, i < 1u, (long)i < u, ull > 1);
  printf("%d %d %d %u %x %X %o %#x\n", ~i, !i, !!i, ~u, i, 255, 8, 255);
  printf("%d %d %d %d\n", 1 + 2 * 3 - 4 / 3, 3 > 2 > 1, 6 & 3 == 3, 1 << 2 + 1);
  printf("%d %d %d\n", 0 ? 1 : 0 ? 2 : 3, (n = 2, n += 3, n++, n), 010 + 0x10 + 'a');
  printf("%f %.2f %8.3f|%-8.1f|%e %g %g %g %g\n", f, d, d / 3, d, 12345.678, 0.0001, 1e-5, 123456789.0, 100.0);
  printf("%.10f %d %d %.0f %.0f %+d % d %05d %-5d| %.3d\n", f * f, (int)d, (int)-d, 0.5, 1.5, 1, 2, -42, 42, 7);
  printf("%*d|%-*d|%.*f|%5s|%-5s|%.2s|%c%%\n", 4, 1, 4, 2, 1, d, "ab", "cd", "efg", 'h');
  printf("%d %g %g %g %g %g %d\n", (int)sqrt(16), pow(2, 10), floor(-d), ceil(d), fabs(-d), fmod(7, 4), abs(i));
  printf("%zu %zu %zu %zu %zu\n", sizeof c, sizeof(long), sizeof(int[3][4]), sizeof "abc", sizeof(c + c));
  printf("%d %d %ld %g\n", INT_MAX, INT_MIN, labs(-5L), i > 0 ? 1 : d);
  printf("%g %g\n", i < 0 ? n : d, -0.0);
  d += i; i *= 1.5; u >>= 3; ll %= 1000; n <<= 2; n |= 1; n ^= 8; n &= ~4; f++; b = d;
  printf("%g %d %u %lld %d %g %d\n", d, i, u, ll, n, f, b);
  printf("%d %d\n", 0 && 1 / (n - n), 1 || 1 / (n - n));
  if (d && !(f < 0) && ull >= 5) puts("reals and long numbers are conditions");
  return 3;
}
