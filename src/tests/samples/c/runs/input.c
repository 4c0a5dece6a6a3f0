/* Reading standard input in all the usual ways. */
#include <stdio.h>

int main(void) {
  int a, b, c, row[4], count = 0;
  char word[20], line[40], letter;
  double real;
  printf("%d\n", scanf("%d,%d %s %c %lf", &a, &b, word, &letter, &real));
  printf("%d %d %s %c %g\n", a, b, word, letter, real);
  for (int i = 0; i < 4; i++) scanf("%1d", &row[i]);
  printf("%d %d %d\n", row[0], row[3], scanf("%d", &a));
  scanf("%*s%*c%[^\n]", line);
  printf("[%s]\n", line);
  c = getc(stdin); ungetc(c, stdin); c = getchar(); ungetc('>', stdin);
  fgets(line, sizeof line, stdin);
  fputs(line, stdout);
  printf("%d ", sscanf("7 0x1f", "%d %x", &a, &b));
  fprintf(stdout, "%d %d\n", a, b);
  while ((c = getchar()) != EOF) count += c >= '0' && c <= '9';
  printf("%d %d %d\n", count, scanf("%d", &a), feof(stdin) != 0);
}
