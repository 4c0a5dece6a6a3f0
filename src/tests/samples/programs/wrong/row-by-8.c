/* Each row is a string of hexadecimal digits. */
#include <stdio.h>
#include <string.h>
static char b[16][17];
static const char *digits = "0123456789ABCDEF";
static int ok(int r, int c, char ch) {
  int i;
  if (strchr(b[r], ch)) return 0;
  for (i = 0; i < 16; i++) {
    if (b[i][c] == ch) return 0;
    if (b[r - r % 4 + i / 8][c - c % 4 + i % 4] == ch) return 0; /* slip */
  }
  return 1;
}
static int fill(int r, int c) {
  const char *d;
  if (c == 16) { r++; c = 0; }
  if (r == 16) return 1;
  for (d = digits; *d; d++) {
    if (!ok(r, c, *d)) continue;
    b[r][c] = *d;
    if (fill(r, c + 1)) return 1;
    b[r][c] = '.';
  }
  return 0;
}
int main(void) {
  int r;
  for (r = 0; r < 16; r++) memset(b[r], '.', 16);
  if (fill(0, 0))
    for (r = 0; r < 16; r++) puts(b[r]);
  return 0;
}
