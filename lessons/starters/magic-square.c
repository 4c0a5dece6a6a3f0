/* Prints one magic square of N x N. | N×N の魔方陣を1個表示します。 */
#include <stdio.h>
#define N 3
#define SUM (N*(N*N+1)/2)

int a[N][N];     /* the square; 0 is empty | 方陣。0 は空 */
int used[N*N+1]; /* used[v] is 1 while v is in a | v が a に入っている間は 1 */
int s;           /* squares made | できた方陣の個数 */

/* Does each line that a[y][x] fills add up to SUM? | a[y][x] で埋まる並びの和は、どれも SUM か */
int adds_up(int y, int x)
{
  int j, row = 0, column = 0, up = 0, down = 0;
  if (x < N-1 && y < N-1) return 1;
  for (j = 0; j < N; j++) {
    row += a[y][j];
    column += a[j][x];
    up += a[N-1-j][j];
    down += a[j][j];
  }
  if (x == N-1 && row != SUM) return 0;
  if (y == N-1 && column != SUM) return 0;
  if (y == N-1 && x == 0 && up != SUM) return 0;
  if (y == N-1 && x == N-1 && down != SUM) return 0;
  return 1;
}

void show(void)
{
  int j, k;
  for (j = 0; j < N; j++) {
    for (k = 0; k < N; k++) printf("%3d", a[j][k]);
    printf("\n");
  }
}

void f(int g)
{
  int v, y = g/N, x = g%N;
  if (g == N*N) {
    show();
    s++;
    return;
  }
  for (v = 1; v <= N*N; v++) {
    if (used[v]) continue;     /* check | 判定 */
    a[y][x] = v;               /* choose | 選ぶ */
    used[v] = 1;
    if (adds_up(y, x)) f(g+1); /* go on | 進む */
    if (s == 1) return;
    used[v] = 0;               /* undo | 戻す */
    a[y][x] = 0;
  }
}

int main(void)
{
  f(0);
  return 0;
}
