#include <stdio.h>

#ifdef __STDC__
#define P(x) x
#else
#define P(x) ()
#endif
int f P((int));
#ifndef __cplusplus
typedef int boolean;
#endif
int f(int x) { return x; }
int main() {
  boolean b = f(2);
  printf("%d\n", b);
}
