#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Score { char name[6]; int points; float share; double time; };

void show(const char *name) {
  FILE *file = fopen(name, "r");
  int c;
  printf("%s:", name);
  if (!file) {
    printf(" %s\n", strerror(errno));
    return;
  }
  while ((c = fgetc(file)) != EOF) putchar(c == '\n' ? '/' : c);
  printf(" feof=%d\n", feof(file) != 0);
  fclose(file);
}

int main(void) {
  char line[8], word[20];
  int a, b, count;
  FILE *in = fopen("data/numbers.txt", "r"), *again = fopen("./data/numbers.txt", "r");
  while ((count = fscanf(in, "%d %d", &a, &b)) == 2) printf("%d+%d at %ld\n", a, b, ftell(in));
  printf("count=%d\n", count);
  while (fgets(line, sizeof line, again)) printf("[%s]", line);
  rewind(in);
  getc(in);
  ungetc('9', in);
  fscanf(in, "%d", &a);
  fseek(in, -4, SEEK_END);
  fscanf(in, "%s", word);
  printf("%d %s %d", a, word, fputc('x', in));
  printf(" %d\n", ferror(in) != 0);
  fclose(in);
  fclose(again);

  FILE *out = fopen("out.txt", "w");
  fprintf(out, "%3d\n", 42);
  fputs("second\n", out);
  fclose(out);
  out = fopen("out.txt", "a");
  printf("%ld\n", ftell(out));
  fputc('!', out);
  fclose(out);
  out = fopen("out.txt", "r+");
  fseek(out, 4, SEEK_SET);
  fputs("S", out);
  fclose(out);
  show("out.txt");
  count = rename("out.txt", "kept.txt");
  show("out.txt");
  show("kept.txt");
  out = fopen("data/numbers.txt", "a+");
  fputs("more\n", out);
  fclose(out);
  show("data/numbers.txt");

  struct Score scores[2] = {{"ann", -7, 0.5f, 1.25}, {"bo", 300, 2.5f, -3}}, back[3];
  out = fopen("scores.bin", "wb+");
  printf("%zu", fwrite(scores, sizeof scores[0], 2, out));
  printf(" %ld", ftell(out));
  rewind(out);
  printf(" %zu", fread(back, sizeof back[0], 3, out));
  printf(" %s %d %g %g\n", back[1].name, back[0].points, back[1].share, back[0].time);
  fclose(out);

  fclose(fopen("gone.txt", "w"));
  printf("%d", remove("gone.txt"));
  printf(" %d\n", remove("gone.txt"));
  if (!fopen("absent.txt", "r")) perror("absent.txt");

  freopen("data/numbers.txt", "r", stdin);
  scanf("%d", &a);
  printf("%d\n", a);
  freopen("screen.txt", "w", stdout);
  puts("to a file");
  return 0;
}
