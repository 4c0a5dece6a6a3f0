/* Looks its neighbours up in a table. */
#include <cstdio>
int peer[256][40], np[256], val[256];
int place(int p) {
  if (p == 256) return 1;
  for (int v = 1; v <= 16; v++) {
    int k = 0;
    while (k < np[p] && val[peer[p][k]] != v) k++;
    if (k < np[p]) continue;
    val[p] = v;
    if (place(p + 1)) return 1;
    val[p] = 0;
  }
  return 0;
}
int main() {
  for (int p = 0; p < 256; p++)
    for (int q = 0; q < 256; q++) {
      bool box = p / 64 == q / 64 && p % 16 / 4 == q % 16 / 4;
      if (p != q && (p / 16 == q / 16 || p % 16 == q % 16 || box)) peer[p][np[p]++] = q;
    }
  place(0);
  for (int p = 0; p < 256; p++) printf("%d%c", val[p], p % 16 == 15 ? '\n' : '\t');
}
