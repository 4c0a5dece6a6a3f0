#include <stdio.h>

int main() {
  int check(int, int);
  void pr(int a[9][9]);
  extern int z;
  int a[9][9] = {0};
  pr(a);
  printf("%d\n", check(1, 2) + z);
}
int z = 4;
int check(int a, int b) { return a < b; }
void pr(int a[9][9]) { printf("%d\n", a[8][8]); }
