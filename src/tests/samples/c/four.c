#include <stdio.h>
#define N 4
int a[N][N] = {{0, 0, 3}}, found;

int fits(int y, int x) {
  for (int j = 0; j < N; j++) {
    if (j != x && a[y][j] == a[y][x]) return 0;
    if (j != y && a[j][x] == a[y][x]) return 0;
  }
  return a[y ^ 1][x ^ 1] != a[y][x];
}

void f(int g) {
  int y = g / N, x = g % N;
  if (g == N * N) {
    printf("%d番目: %d %d …\n", ++found, a[0][0], a[0][1]);
  } else if (a[y][x]) {
    f(g + 1);
  } else {
    for (int v = 1; v <= N; v++) {
      a[y][x] = v;
      if (fits(y, x)) f(g + 1);
    }
    a[y][x] = 0;
  }
}

int main(void) {
  f(0);
  printf("%d boards\n", found);
}
