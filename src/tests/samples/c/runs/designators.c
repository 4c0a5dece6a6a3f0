#include <stdio.h>

struct P {
  int x, y, z[2];
};
int main() {
  struct P p = {.y = 2, {3, 4}, .x = 1}, all[2] = {{.z = {5}}, {.y = 6}};
  p = (struct P){.x = p.y + p.z[1]};
  printf("%d %d %d %d\n", p.x, p.y, all[0].z[0], all[1].y);
}
