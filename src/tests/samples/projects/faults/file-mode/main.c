#include <stdio.h>

int main(void) {
  FILE *out = fopen("w", "out.txt");
}
