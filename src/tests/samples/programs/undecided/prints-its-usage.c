#include <stdio.h>

int main(int argc, char **argv) {
  if (argc != 2) {
    puts("usage: solver FILE");
    return 1;
  }
}
