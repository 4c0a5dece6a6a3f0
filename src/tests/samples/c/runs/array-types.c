#include <stdio.h>
#include <string.h>

typedef int Grid[9][9];
typedef int Row[9];
typedef unsigned char u8, *pu8;
void f(Grid g) { g[1][2] = 3; }
void h(Grid *g) { (*g)[2][2] = 4; }
int main() {
  Grid g = {{0}}, c;
  f(g);
  h(&g);
  memcpy(c, g, sizeof(Grid));
  Row *r = c + 1;
  u8 x = 255;
  x++;
  printf("%d %d %d\n", (*r)[2], c[2][2], x);
}
