#include <stdio.h>

int main() {
  int n;
  char name[8];
  scanf("%d %s", &n, name);
  printf("%s:%d\n", name, n);
}
