#include <stdio.h>
#include <stdlib.h>

static count;
char *name();
double half();
int main(argc, argv)
int argc;
char **argv;
{
  printf("%s %f %d %d\n", name('a'), half(3.0), count, argc);
  exit(0);
}
char *name(c)
char c;
{
  static char s[2];
  s[0] = c;
  return s;
}
double half(x)
double x;
{
  return x / 2;
}
