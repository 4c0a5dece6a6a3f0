/* A cube of candidates, saved and restored with memcpy, and any size from the command line. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifndef DEBUG
#define DEBUG 0
#endif
#if DEBUG > 0
#define LOG(format, ...) fprintf(stderr, format, ##__VA_ARGS__)
#else
#define LOG(...) ((void)0)
#endif

void fix(int n, char can[n][n][n + 1], int y, int x, int v) {
  int b = sqrt(n);
  for (int i = 0; i < n; i++) can[y][i][v] = can[i][x][v] = can[y / b * b + i / b][x / b * b + i % b][v] = 0;
  can[y][x][0] = v;
}
int solve(int n, char can[n][n][n + 1], int g) {
  char saved[n][n][n + 1];
  while (g < n * n && can[g / n][g % n][0]) g++;
  if (g >= n * n) return 1;
  memcpy(saved, can, sizeof saved);
  for (int v = 1; v <= n; v++) {
    if (!can[g / n][g % n][v]) continue;
    LOG("%s: %d\n", __func__, g);
    fix(n, can, g / n, g % n, v);
    if (solve(n, can, g + 1)) return 1;
    memcpy(can, saved, n * n * (n + 1) * sizeof(char));
  }
  return 0;
}
int main(int argc, char const *argv[]) {
  int n = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 9, g = 0;
  char line[100], (*can)[n][n + 1] = malloc(n * sizeof *can);
  clock_t start = clock();
  memset(can, 1, n * sizeof *can);
  for (int i = 0; i < n * n; i++) can[i / n][i % n][0] = 0;
  while (fgets(line, 100, stdin) != NULL)
    for (char *word = strtok(line, " ,\n"); word; word = strtok(NULL, " ,\n"), g++)
      if (strcmp(word, "0")) fix(n, can, g / n, g % n, atoi(word));
  puts(solve(n, can, 0) ? "solved" : "impossible");
  for (g = 0; g < n * n; g++)
    printf("%*d%s", (int)log10(n) + 2, can[g / n][g % n][0], g % n == n - 1 ? "\n" : "");
  fprintf(stderr, "%.3f s\n", (double)(clock() - start) / CLOCKS_PER_SEC);
  free(can);
}
