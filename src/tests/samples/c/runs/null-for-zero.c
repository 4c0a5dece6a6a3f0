#include <stdio.h>

int main() {
  char c = 0;
  char *p = 0;
  int a[3] = {NULL};
  if (p == 0 && !p && c == NULL) puts("y");
  c = NULL;
  if (p == '\0') puts("z");
  printf("%d\n", a[0]);
}
