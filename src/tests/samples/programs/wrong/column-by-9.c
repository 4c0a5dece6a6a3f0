/* One array of 256 cells, and a flag that is 1 for a duplicate. */
#include <stdio.h>
int ban[256], owari;
int kaburi(int p, int v) {
  int q, r = p / 16, c = p % 16;
  for (q = 0; q < p; q++) {
    if (ban[q] != v) continue;
    if (q / 16 == r || q % 9 == c) return 1; /* slip */
    if (q / 16 / 4 == r / 4 && q % 16 / 4 == c / 4) return 1;
  }
  return 0;
}
void umeru(int p) {
  int v;
  if (p == 256) { owari = 1; return; }
  for (v = 16; v >= 1 && !owari; v--)
    if (!kaburi(p, v)) { ban[p] = v; umeru(p + 1); }
}
int main() {
  int p;
  umeru(0);
  for (p = 0; p < 256; p++) printf("%2d%s", ban[p], p % 16 == 15 ? "\n" : "");
  return 0;
}
