#include <stdio.h>
#include <stdbool.h>
const int n = 16;
int a[16][16], x[256], y[256], s;
enum { B = 4 };
void show(void) { int g; for (g = 0; g < n*n; g++) printf("%d ", a[y[g]][x[g]]); }
void f(int g)
{
  int i, j, k, h, xs, ys;
  
  if (g == n*n) { show(); s++; return; }
  for (i = 0; i < n; i++) {
    a[y[g]][x[g]] = i;
    h = 1;
    
    for (j = 0; j < x[g]; j++) if (a[y[g]][x[g]] == a[y[g]][j]) h = 0;
    for (j = 0; j < y[g]; j++) if (a[y[g]][x[g]] == a[j][x[g]]) h = 0;
    if (h == 1) {
      xs = x[g]/B; ys = y[g]/B;
      for (j = 0; j < y[g]-B*ys; j++)
        for (k = 0; k < B; k++)
          if (a[y[g]][x[g]] == a[B*ys+j][B*xs+k]) h = 0;
      
    }
    if (h == 1) f(g+1);
    if (s == 1) return;
  }
  a[y[g]][x[g]] = 0;
}
int main(void) { int g; for (g = 0; g < n*n; g++) { x[g] = g%n; y[g] = g/n; } f(0); return s == 0; }
