#include <stdio.h>
#include <stdlib.h>
struct Node { int v; struct Node *next; };
struct Cell { int r, c; } path[100];
int big[1000][1000], line[100000];
void push(struct Node **head, int v) { struct Node *p = malloc(sizeof *p); p->v = v; p->next = *head; *head = p; }
void go(int **m, int d, struct Node *list, int *count) {
  int order[3] = {d, d + 1, d + 2};
  if (d == 3) { (*count)++; return; }
  m[d][1] = d + 5;
  big[500 + d][700] = 9;
  line[d] = 4;
  path[d].r = d; path[d].c = 2;
  push(&list, order[1]);
  go(m, d + 1, list, count);
}
int main(void) {
  int count = 0, **m = malloc(3 * sizeof *m);
  for (int i = 0; i < 3; i++) m[i] = calloc(4, sizeof(int));
  go(m, 0, NULL, &count);
  printf("%d\n", count);
}
