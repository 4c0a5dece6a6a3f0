/* Starts each cell at a number from its own generator, and starts again when it has tried too long. */
#include <stdio.h>
int a[16][16], saved[16][16];
long tries;
unsigned state = 21;
int next(void) { state = state * 214013 + 2531011; return state >> 16 & 0x7fff; }
int f(int g) {
  int i, j, k, h, y = g / 16, x = g % 16, start = next() % 16;
  for (i = 0; i < 16 && tries < 20000; i++, tries++) {
    a[y][x] = (start + i) % 16 + 1;
    h = 1;
    for (j = 0; j < x && h; j++) h = a[y][j] != a[y][x];
    for (j = 0; j < y && h; j++) h = a[j][x] != a[y][x];
    for (j = y / 4 * 4; j < y && h; j++)
      for (k = x / 4 * 4; k < x / 4 * 4 + 4 && h; k++) h = a[j][k] != a[y][x];
    if (h && (g == 255 || f(g + 1))) return 1;
  }
  return 0;
}
int main(void) {
  int y, x;
  while (!f(0)) tries = 0;
  for (y = 0; y < 16; y++) for (x = 0; x < 16; x++) saved[y][x] = a[y][x];
  for (y = 0; y < 16; y++)
    for (x = 0; x < 16; x++) printf("%3d%s", saved[y][x], x == 15 ? "\n" : "");
  return 0;
}
