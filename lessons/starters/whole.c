/* Makes a 9 x 9 Sudoku board. Change it for 16 x 16. | 9×9 の数独の盤面を作ります。16×16 用に直してください。 */
#include <stdio.h>

int a[9][9];      /* the board, a[y][x]; 0 is empty | 盤面 a[y][x]。0 は空のセル */
int x[81], y[81]; /* where cell g stands | セル g の横位置と縦位置 */
int s;            /* boards made | できた盤面の個数 */

void show(void)
{
  int j, k;
  for (j = 0; j < 9; j++) {
    for (k = 0; k < 9; k++) printf("%3d", a[j][k]);
    printf("\n");
  }
}

/* Fills cell g, and all the cells after it. | セル g と、その後のセルをすべて埋めます。 */
void f(int g)
{
  int i, j, k, h, xs, ys;
  if (g == 81) {
    show();
    s++;
    return;
  }
  for (i = 1; i <= 9; i++) {
    a[y[g]][x[g]] = i;
    h = 1;

    /* the row | 行の重複判定 */
    for (j = 0; j < x[g]; j++)
      if (a[y[g]][x[g]] == a[y[g]][j]) {
        h = 0;
        break;
      }

    /* the column | 列の重複判定 */
    if (h == 1)
      for (j = 0; j < y[g]; j++)
        if (a[y[g]][x[g]] == a[j][x[g]]) {
          h = 0;
          break;
        }

    /* the block | ブロックの重複判定 */
    if (h == 1) {
      xs = x[g]/3;
      ys = y[g]/3;
      for (j = 0; j <= y[g]-3*ys; j++) {
        for (k = 0; k < 3; k++) {
          if (j == y[g])
            if (k == x[g]) break;
          if (y[g] != 3*ys+j && x[g] != 3*xs+k)
            if (a[y[g]][x[g]] == a[3*ys+j][3*xs+k]) {
              h = 0;
              break;
            }
        }
        if (h == 0) break;
      }
    }

    if (h == 1) f(g+1); /* no duplicate: on to the next cell | 重複がなければ、次のセルへ */
    if (s == 1) return; /* one board is enough | 盤面が1個できたら終わり */
  }
  a[y[g]][x[g]] = 0; /* no value is left: go back | 試す値がなくなったら、空に戻して後戻り */
}

int main(void)
{
  int g;
  for (g = 0; g < 81; g++) {
    x[g] = g%9;
    y[g] = g/9;
  }
  f(0);
  return 0;
}
