#include <stdio.h>

int main() {
  int r = 0, c = 8;
  r = ++r % 9;
  c = (c += 1) % 9;
  printf("%d %d\n", r, c);
}
