#include <stdio.h>
#include <string.h>

int main() {
  char s[] = "あ";
  unsigned char *p = (unsigned char *)s, u[4];
  memcpy(u, s, 4);
  printf("%d %d %d %d %d\n", p[0], p[0] >= 0x80, u[1], ((char *)u)[1], memcmp(u, s, 4));
  p[0] = 200;
  printf("%d\n", s[0]);
}
