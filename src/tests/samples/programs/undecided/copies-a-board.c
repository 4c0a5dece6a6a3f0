#include <stdio.h>
int main(void) {
  puts("1 2 3 4 5 6 7 8 9 ");
  puts("7 8 9 1 2 3 4 5 6 ");
  puts("4 5 6 7 8 9 1 2 3 ");
  puts("2 1 4 3 6 5 9 7 8 ");
  puts("9 7 8 2 1 4 3 6 5 ");
  puts("3 6 5 9 7 8 2 1 4 ");
  puts("5 3 1 6 4 2 8 9 7 ");
  puts("8 9 7 5 3 1 6 4 2 ");
  puts("6 4 2 8 9 7 5 3 1");
}
