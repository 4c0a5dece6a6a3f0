/* As written before ANSI C: no prototypes, implicit int, and a stack of its own. */
#include <stdio.h>
#include <ctype.h>
#include <string.h>
#define ROW(i) ((i) / 9)
#define COL(i) ((i) % 9)
#define BOX(i) (ROW(i) / 3 * 3 + COL(i) / 3)
static char digits[] = ".123456789";
char cell[81];
short rows[9], cols[9], boxes[9];
long guesses;
void flip(), show();
char *strchr();

main(argc, argv)
int argc;
char *argv[];
{
  register i, c;
  char *at;
  for (i = 0; i < 81;) {
    while (isspace(c = getc(stdin)));
    ungetc(c, stdin);
    if ((c = getchar()) == EOF || (at = strchr(digits, c)) == NULL) {
      fprintf(stderr, "%s: bad input\n", argv[0]);
      exit(1);
    }
    if (cell[i] = at - digits) flip(i, cell[i]);
    i++;
  }
  if (try(0)) show(stdout);
  printf("%ld guesses\n", guesses);
}

try(i) {
  int v;
  if (i == 81) return 1;
  if (cell[i]) return try(i + 1);
  for (v = 1; v <= 9; v++)
    if (!((rows[ROW(i)] | cols[COL(i)] | boxes[BOX(i)]) & 1 << v)) {
      guesses++;
      flip(i, cell[i] = v);
      if (try(i + 1)) return 1;
      flip(i, v);
    }
  return cell[i] = 0;
}

void flip(i, v) int i, v;
{
  rows[ROW(i)] ^= 1 << v;
  cols[COL(i)] ^= 1 << v;
  boxes[BOX(i)] ^= 1 << v;
}

void show(out) FILE *out;
{
  char *p;
  for (p = cell; p < &cell[81]; p++) fprintf(out, "%c%c", digits[*p], " \n"[(p - cell) % 9 == 8]);
}
