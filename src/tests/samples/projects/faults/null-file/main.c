#include <stdio.h>

int main(void) {
  int n;
  FILE *in = fopen("C:\\work\\puzzle.txt", "r");
  fscanf(in, "%d", &n);
}
