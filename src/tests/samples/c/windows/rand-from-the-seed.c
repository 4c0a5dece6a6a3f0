#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
  srand((unsigned)time(NULL));
  int first = rand();
  printf("%d %d\n", first, rand());
}
