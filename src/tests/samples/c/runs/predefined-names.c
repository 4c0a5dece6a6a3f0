#include <stdio.h>

void f() {
  printf("%s %d\n", __func__, __LINE__);
  printf("%s\n", __FUNCTION__);
}
int main() {
  f();
  if (0) puts(__FILE__);
  if (0) puts(__DATE__);
}
