/* The wait ends at once if a long has 32 bits. */
#include <stdio.h>

int main(void)
{
  unsigned long wait;
  int r, c;
  for (wait = 4294967290u; wait != 0; wait++)
    ;
  for (r = 0; r < 9; r++) {
    for (c = 0; c < 9; c++) printf("%3d", (r % 3 * 3 + r / 3 + c) % 9 + 1);
    printf("\n");
  }
  return 0;
}
