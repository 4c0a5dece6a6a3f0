#include <stdio.h>

int count = 1;
int f(void) { count += 10; return 2; }
extern int later[];
int main() {
  count = count + f();
  printf("%d ", count);
  count = count * f() + 1;
  printf("%d ", count);
  count = 1;
  if (count > f()) count = count + f() * 1.0;
  count = count - f();
  printf("%d %d\n", count, later[1]);
}
int later[2] = {3, 4};
