#include <stdio.h>
#include <stdlib.h>

static inline __attribute__((always_inline)) int f(int x) { return x; }
_Static_assert(1, "x");
_Noreturn void die(void) { exit(0); }
int main() {
  (void)f(1);
  printf("%d\n", f(2));
  die();
}
