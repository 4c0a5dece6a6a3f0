#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
int main() {
  char *rest;
  double read = strtod(" 2.5e1kg", &rest);
  printf("%#.0f %#.0e %.12f %.12f %p\n", 3.0, 3.0, sqrtf(2), powf(1.1f, 2), (void *)0);
  printf("%f %f %f %f %g %s\n", acos(-1), asin(1), atan2(1, 2), hypot(3, 4), read, rest);
  printf("%d %d %lu %g %ld\n", !!iscntrl('\n'), SCHAR_MAX, ULONG_MAX, FLT_MAX, labs(-2.7));
}
