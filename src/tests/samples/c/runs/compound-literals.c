#include <stdio.h>

typedef struct {
  int r, c;
} P;
P mk(int r) { return (P){r, r + 1}; }
int main() {
  P p = mk(2);
  p = (P){p.c, p.r};
  printf("%d %d\n", p.r, p.c);
}
