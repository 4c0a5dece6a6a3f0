/* Arrays, pointers, structs, strings and the heap. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>

typedef struct { int row, column; } Place;
typedef int Row[3];
struct node { int value; struct node *next; };
struct game { char name[5]; int board[3][3]; Place last; double score; } first = {"one", {{1, 2}, {3}}, {1, 2}, 0.5};
int cube[2][3][4] = {1, 2, 3, 4, 5};
const char *words[] = {"zero", "one", "二"};
char rows[][4] = {"abc", "de"};

Place moved(Place p, int by) { p.row += by; return p; }
int sum(int n, int m[n][n]) { int s = 0; for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) s += m[i][j]; return s; }
int trace(Row *m) { return m[0][0] + (*(m + 1))[1] + *(*(m + 2) + 2); }
void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }
int twice(int n) { int *p = &n; *p *= 2; return n; }

int main(int argc, char **argv) {
  int a[] = {5, 3, 8, 1}, n = 3, *p, *end = &a[4];
  for (p = a; p < end; p++) for (int *q = end - 1; q > p; q--) if (*q < q[-1]) swap(q, q - 1);
  for (p = end - 1; p >= a; p--) printf("%d ", *p);
  printf("%ld %d %d %d\n", (long)(end - a), twice(4), argc, argv[1] == NULL);

  int square[n][n];
  for (int i = 0; i < n * n; i++) square[i / n][i % n] = i;
  printf("%d %zu %d %d %d\n", sum(n, square), sizeof square, trace(first.board), cube[0][1][0], ((int *)cube)[3]);

  struct game second = first, *g = &second, many[2] = {0};
  g->board[2][2] = 7; g->last = moved(g->last, 5); many[1] = second; many[1].name[0]++;
  printf("%d %d %d %s %d %zu %g\n", first.board[2][2], many[1].board[2][2], many[1].last.row, many[1].name,
         moved(moved(first.last, 1), 1).row, sizeof(struct game), many[0].score);

  struct node *list = NULL;
  for (int i = 0; i < 3; i++) { struct node *new = malloc(sizeof *new); new->value = i; new->next = list; list = new; }
  while (list) { struct node *next = list->next; printf("%d ", list->value); free(list); list = next; }
  int **grid = (int **)malloc(n * sizeof(int *));
  for (int i = 0; i < n; i++) grid[i] = calloc(n, sizeof(int));
  grid[1][2] = 4; grid[1] = realloc(grid[1], 10 * sizeof(int)); grid[1][9] = 5;
  printf("%d %d %d\n", grid[0][0], grid[1][2], grid[1][9]);

  int copy[3][3];
  memcpy(copy, first.board, sizeof copy); memset(copy[2], -1, sizeof copy[2]); memset(a, 1, 8); memset(g, 0, sizeof *g);
  printf("%d %d %d %d %d %d\n", copy[1][0], copy[2][1], a[1], a[2], g->last.row, memcmp(copy, first.board, 24));

  char text[40] = "a,b;;c", other[20], *rest;
  for (char *word = strtok(text, ",;"); word; word = strtok(NULL, ",;")) putchar(toupper(*word));
  strcpy(other, words[1]); strcat(other, "\t\x41\101\\"); strncpy(text, "xy", 5);
  printf(" %s %zu %d %s %s %s %s\n", other, strlen(other), strcmp("a", rows[0]) < 0, strchr(rows[0], 'b'), words[2], text, strstr(other, "AA"));
  sprintf(text, "%3d|%s", 7, rows[1]); snprintf(other, 4, "%d", 123456);
  long number = strtol(" -12x", &rest, 10);
  printf("%s %s %d %ld %s %d %c\n", text, other, atoi("42 "), number, rest, !!isdigit('7'), "0123456789ABCDEF"[11]);
  exit(0);
}
