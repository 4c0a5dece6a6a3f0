/* Checks before it writes, leaves by goto, starts each cell at random, and keeps spare room in m. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int m[20][20], retsu[300], gyou[300], n, kosuu;
void tsukuru(int g);

int main(void) {
  int i, j;
  clock_t start = clock();
  srand(time(NULL));
  n = 16;
  for (i = 0; i < n*n; i++) { gyou[i] = i/n; retsu[i] = i%n; }
  tsukuru(0);
  for (i = 0; i < n; i++)
    for (j = 0; j < n; j++) printf("%2d%c", m[i][j], j == n-1 ? '\n' : ' ');
  if ((double)(clock() - start) / CLOCKS_PER_SEC < 0) puts("?");
  return 0;
}

void tsukuru(int g) {
  int i, j, k, v, hajime = rand()%n;
  for (i = 0; i < n; i++) {
    v = (hajime+i)%n + 1;
    for (j = 0; j < retsu[g]; j++) if (m[gyou[g]][j] == v) goto tsugi;
    for (j = 0; j < gyou[g]; j++) if (m[j][retsu[g]] == v) goto tsugi;
    for (j = gyou[g]/4*4; j < gyou[g]; j++)
      for (k = retsu[g]/4*4; k < retsu[g]/4*4+4; k++)
        if (m[j][k] == v) goto tsugi;
    m[gyou[g]][retsu[g]] = v;
    if (g+1 < n*n) tsukuru(g+1); else kosuu++;
    if (kosuu == 1) return;
    tsugi:;
  }
}
