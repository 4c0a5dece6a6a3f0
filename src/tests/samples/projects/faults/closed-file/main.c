#include <stdio.h>

int main(void) {
  FILE *out = fopen("out.txt", "w");
  for (int row = 0; row < 2; row++) {
    fprintf(out, "%d\n", row);
    fclose(out);
  }
}
