#include <stdio.h>

int a[9][9];
int f(int b[9][9]) { return b[1][1]; }
int main() {
  a[1][1] = 3;
  char s[9];
  scanf("%s", &s);
  printf("%d %s\n", f(&a), s);
}
