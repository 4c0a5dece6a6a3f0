#include <stdio.h>

int f(int x) {
  if (x == 0) {
    puts("done");
    return 1;
  }
  f(x - 1);
}
int g(int x) {
  if (x) return g(x - 1);
}
int main() {
  g(2);
  f(2);
}
