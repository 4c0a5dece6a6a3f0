/* Counts the ways to set N queens so that none attacks another. | 互いに取られない N 個のクイーンの置き方を数えます。 */
#include <stdio.h>
#define N 8

int a[N][N];     /* 1 where a queen stands | クイーンのあるマスは 1 */
int col[N];      /* 1 if that column has a queen | その列にクイーンがあれば 1 */
int up[2*N-1];   /* the same for each rising diagonal | 右上がりの斜めについて同じ */
int down[2*N-1]; /* and for each falling one | 右下がりの斜めについて同じ */
int s;           /* solutions | 解の個数 */

void f(int g)
{
  int x;
  if (g == N) {
    s++;
    return;
  }
  for (x = 0; x < N; x++) {
    if (col[x] || up[g+x] || down[g-x+N-1])
      continue;  /* check | 判定 */
    a[g][x] = 1; /* choose | 選ぶ */
    col[x] = 1;
    up[g+x] = 1;
    down[g-x+N-1] = 1;
    f(g+1);      /* go on | 進む */
    a[g][x] = 0; /* undo | 戻す */
    col[x] = 0;
    up[g+x] = 0;
    down[g-x+N-1] = 0;
  }
}

int main(void)
{
  f(0);
  printf("%d\n", s);
  return 0;
}
