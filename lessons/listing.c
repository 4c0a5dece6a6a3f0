/* Fills a $N x $N Sudoku board by backtracking.
   Run it as:  sudoku [SEED]   //: earlier
   Run it as:  sudoku PUZZLE [SEED]   //: whole fewest
   PUZZLE is one line: 1-9, then A for 10 and so on, with . for an empty cell.   //: whole fewest
   With a SEED, each cell starts from a random value. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>   //: whole fewest

const int n = $N;
int a[$N][$N];  /* the board, a[y][x]; 0 is empty */
int x[$CELLS], y[$CELLS];  /* where cell g stands */
int given[$CELLS];  /* 1 where the puzzle gave the value */   //: whole
int s;  /* solutions found */
int seeded;
unsigned long state;

/* The numbers of Visual C++'s rand(), with every compiler. */
int first_value(void)
{
  if (!seeded) return 0;
  state = (state*214013 + 2531011) & 0xffffffffUL;
  return (int)((state >> 16) & 0x7fff) % n;
}

void show(void)
{
  int g;
  for (g = 0; g < n*n; g++)
    printf("%2d%c", a[y[g]][x[g]], x[g] == n-1 ? '\n' : ' ');
}

//: begin fewest
/* The row (0), column (1) or block (2) of cell g, numbered from 0 to 3*n-1. */
int unit(int kind, int g)
{
  if (kind == 0) return y[g];
  if (kind == 1) return n + x[g];
  return 2*n + y[g]/$B*$B + x[g]/$B;
}

/* The cell to fill next: n*n when the board is full, -1 at a dead end.
   *only is the one value to try there, or 0 for all of them. */
int choose(int *only)
{
  char used[3*$N][$N+1] = {{0}}, places[3*$N][$N+1] = {{0}};
  char fits[$CELLS][$N+1] = {{0}};
  int g, u, v, count, best = n*n, fewest = n+1;
  *only = 0;
  for (g = 0; g < n*n; g++)
    for (u = 0; u < 3; u++) used[unit(u, g)][a[y[g]][x[g]]] = 1;
  for (g = 0; g < n*n; g++) {
    if (a[y[g]][x[g]] != 0) continue;
    count = 0;
    for (v = 1; v <= n; v++) {
      if (used[unit(0, g)][v] || used[unit(1, g)][v] || used[unit(2, g)][v]) continue;
      fits[g][v] = 1;
      count++;
      for (u = 0; u < 3; u++) places[unit(u, g)][v]++;
    }
    if (count < fewest) {
      fewest = count;
      best = g;
    }
  }
  if (fewest == 0) return best;
  for (u = 0; u < 3*n; u++)
    for (v = 1; v <= n; v++)
      if (!used[u][v] && places[u][v] == 0) return -1;
  for (g = 0; g < (fewest == 1 ? best : n*n); g++)
    for (u = 0; u < 3; u++)
      for (v = 1; v <= n; v++)
        if (fits[g][v] && places[unit(u, g)][v] == 1) {
          *only = v;
          return g;
        }
  return best;
}

//: end
void f(int g)   //: earlier whole
void f(void)   //: fewest
{
  int i, j, k, h, xs, ys, start;
  int g, only;   //: fewest
  g = choose(&only);   //: fewest [arrive] @choose
  if (g < 0) return;   //: fewest @dead-end
  if (g == n*n) {   //: earlier whole [arrive] @solved
  if (g == n*n) {   //: fewest @solved
    show();
    s++;
    return;
  }
//: begin whole
  if (given[g]) {
    f(g+1);
    return;
  }
//: end
  start = first_value();
  if (only) start = only-1;   //: fewest
  for (i = 0; i < n; i++) {   //: earlier whole [try]
  for (i = 0; i < (only ? 1 : n); i++) {   //: fewest [try]
    a[y[g]][x[g]] = (start+i)%n + 1;   //: @try
    h = 1;
    for (j = 0; j < x[g]; j++)   //: earlier @row-loop
    for (j = 0; j < n; j++)   //: whole fewest
      if (j != x[g] &&   //: whole fewest @row-skip
          a[y[g]][x[g]] == a[y[g]][j]) {   //: whole fewest @row-compare
      if (a[y[g]][x[g]] == a[y[g]][j]) {   //: earlier @row-compare
        h = 0;
        break;   //: @row-duplicate
      }
    if (h == 1)
      for (j = 0; j < y[g]; j++)   //: earlier @column-loop
      for (j = 0; j < n; j++)   //: whole fewest
        if (j != y[g] &&   //: whole fewest @column-skip
            a[y[g]][x[g]] == a[j][x[g]]) {   //: whole fewest @column-compare
        if (a[y[g]][x[g]] == a[j][x[g]]) {   //: earlier @column-compare
          h = 0;
          break;   //: @column-duplicate
        }
    if (h == 1) {   //: [between]
      xs = x[g]/$B;   //: [block] @block
      ys = y[g]/$B;   //: @block
      for (j = 0; j <= y[g]-$B*ys; j++) {   //: earlier @j-loop
      for (j = 0; j < $B; j++) {   //: whole fewest @j-loop
        for (k = 0; k < $B; k++) {   //: @k-loop
          if (j == y[g])   //: earlier @own-row
            if (k == x[g]) break;   //: earlier @own-column
          if (y[g] != $B*ys+j && x[g] != $B*xs+k)   //: @block-skip
            if (a[y[g]][x[g]] ==   //: @block-compare
                a[$B*ys+j][$B*xs+k]) {   //: @block-compare
              h = 0;
              break;   //: @block-duplicate
            }
        }
        if (h == 0) break;   //: @rejected
      }
    }   //: [between]
    if (h == 1) f(g+1);   //: earlier whole [next] @place
    if (h == 1) f();   //: fewest [next] @place
    if (s == $SOLUTIONS) return;
  }
  a[y[g]][x[g]] = 0;   //: @backtrack
}

int main(int argc, char *argv[])   //: [main]
{
  int g;
//: begin whole fewest
  const char *symbols = "123456789ABCDEFGHIJKLMNOP", *at;
  if (argc < 2 || (int)strlen(argv[1]) != n*n) {
    printf("Give the puzzle as one line of %d cells.\n", n*n);
    return 2;
  }
//: end
  for (g = 0; g < n*n; g++) {   //: [positions]
    x[g] = g%n;   //: @position
    y[g] = g/n;   //: @position
    at = strchr(symbols, argv[1][g]);   //: whole fewest
    if (at && at-symbols < n) a[y[g]][x[g]] = (int)(at-symbols) + 1;   //: whole fewest
    given[g] = a[y[g]][x[g]] != 0;   //: whole
  }
  seeded = argc > 1;   //: earlier [main]
  seeded = argc > 2;   //: whole fewest [main]
  if (seeded) state = strtoul(argv[argc-1], NULL, 10);
  f(0);   //: earlier whole
  f();   //: fewest
  return s == 0;
}
