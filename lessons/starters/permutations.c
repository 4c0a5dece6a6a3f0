/* Prints every order of 1 to N. | 1 から N までの並べ方を、すべて表示します。 */
#include <stdio.h>
#define N 3

int a[N];      /* the order so far; 0 is empty | ここまでの並び。0 は空 */
int used[N+1]; /* used[v] is 1 while v is in a | v が a に入っている間は 1 */

void show(void)
{
  int j;
  for (j = 0; j < N; j++) printf("%d ", a[j]);
  printf("\n");
}

void f(int g)
{
  int v;
  if (g == N) {
    show();
    return;
  }
  for (v = 1; v <= N; v++) {
    if (used[v]) continue; /* check | 判定 */
    a[g] = v;              /* choose | 選ぶ */
    used[v] = 1;
    f(g+1);                /* go on | 進む */
    used[v] = 0;           /* undo | 戻す */
    a[g] = 0;
  }
}

int main(void)
{
  f(0);
  return 0;
}
