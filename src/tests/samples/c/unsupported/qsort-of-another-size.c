#include <stdlib.h>
int compare(const void *a, const void *b) { return *(int *)a - *(int *)b; }
int main(void) {
  int row[4] = {3, 1, 2, 0};
  qsort(row, 2, 2 * sizeof(int), compare);
}
