#include <stdio.h>

int main() { // a \
  puts("lost");
  puts("kept");
}
