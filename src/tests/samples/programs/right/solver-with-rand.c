/* Each call writes to the struct that it was given by value, and every solution is printed. */
#include <stdio.h>
typedef struct { int v[9][9]; } Board;
void show(Board b) {
  int i;
  for (i = 0; i < 81; i++) printf("%d%c", b.v[i / 9][i % 9], i % 9 == 8 ? '\n' : ' ');
}
void solve(Board b, int p) {
  int y = p / 9, x = p % 9, i, used[10] = {0};
  if (p == 81) { show(b); return; }
  if (b.v[y][x]) { solve(b, p + 1); return; }
  for (i = 0; i < 9; i++) used[b.v[y][i]] = used[b.v[i][x]] = used[b.v[y / 3 * 3 + i / 3][x / 3 * 3 + i % 3]] = 1;
  for (i = 1; i <= 9; i++)
    if (!used[i]) { b.v[y][x] = i; solve(b, p + 1); }
}
int main(void) {
  Board b = {{{5,3,0,0,7,0,0,0,0}, {6,0,0,1,9,5,0,0,0}, {0,9,8,0,0,0,0,6,0},
    {8,0,0,0,6,0,0,0,3}, {4,0,0,8,0,3,0,0,1}, {7,0,0,0,2,0,0,0,6},
    {0,6,0,0,0,0,2,8,0}, {0,0,0,4,1,9,0,0,5}, {0,0,0,0,8,0,0,7,9}}};
  rand(); solve(b, 0);
  return 0;
}
