#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct cell { int choices, number; };

int by_value(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
int by_text(const void *a, const void *b) { return strcmp(a, b); }
int by_choices(const void *a, const void *b) {
  const struct cell *first = a, *second = b;
  return first->choices - second->choices;
}

int main(void) {
  int row[9] = {5, 3, 9, 1, 7, 2, 8, 6, 4}, key;
  struct cell cells[4] = {{2, 0}, {1, 1}, {2, 2}, {1, 3}};
  char words[3][5] = {"row", "box", "cell"};
  int (*compare)(const void *, const void *) = by_value;
  qsort(row, 9, sizeof(int), compare);
  qsort(cells, 4, sizeof cells[0], by_choices);
  qsort(words, 3, sizeof words[0], by_text);
  for (key = 0; key <= 10; key++) {
    int *found = bsearch(&key, row, 9, sizeof(int), by_value);
    printf("%d ", found ? (int)(found - row) : -1);
  }
  printf("%d%d%d%d %s %s\n", cells[0].number, cells[1].number, cells[2].number, cells[3].number, words[0], words[2]);
  return getenv("NO_SUCH_VARIABLE") != NULL;
}
