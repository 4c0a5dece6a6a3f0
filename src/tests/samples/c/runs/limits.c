#include <float.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>

int main() {
  printf("%d %d %d %d %g %d\n", UCHAR_MAX, SHRT_MIN, CHAR_MIN, USHRT_MAX, DBL_MAX, INT32_MAX);
  uint_fast16_t x = 1;
  int_fast8_t y = 2;
  intptr_t z = 0;
  printf("%d\n", (int)(x + y + z));
}
