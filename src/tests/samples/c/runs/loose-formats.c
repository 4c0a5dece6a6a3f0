#include <stdio.h>
#include <string.h>
#include <time.h>

int main() {
  int a[3];
  long n = 5;
  clock_t t = 7;
  printf("%d %d %d %ld\n", sizeof(a) / sizeof(a[0]), n, t, 3);
  printf("%d\n", strlen("abc"));
  printf("%d\n", 1, 2);
  printf("%2c|%3c\n", 'a', 48 + 3);
}
