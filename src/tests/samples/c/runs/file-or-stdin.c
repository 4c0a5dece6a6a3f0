#include <stdio.h>

void pr(FILE *fp) {
  fprintf(fp, "a");
  fputs("b", fp);
  fputc('\n', fp);
  fflush(fp);
}
int main(int argc, char **argv) {
  FILE *in = argc > 1 ? fopen(argv[1], "r") : stdin;
  int x;
  fscanf(in, "%d", &x);
  pr(stdout);
  printf("%d\n", x);
  if (in != stdin) fclose(in);
}
