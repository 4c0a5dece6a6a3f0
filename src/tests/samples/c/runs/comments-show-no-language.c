#include <math.h>
#include <stdio.h>
// memo:: root, as with <iostream> and using namespace std
void never_called(void) { fopen("puzzle.txt", "r"); }
int twice( /* anything */ ) { return 2; }
int main(void) {
  float namespace = 2;
  printf("%.12f %s %d\n", sqrt(namespace), "::", twice(1));
}
