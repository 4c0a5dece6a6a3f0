#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main() {
  char *d = strdup("abc");
  char b[9];
  b[3] = 0;
  printf("%s %d %d\n", d, b[3], strcasecmp("a", "A"));
  printf("%s %s\n", strpbrk(d, "cb"), d);
  free(d);
}
