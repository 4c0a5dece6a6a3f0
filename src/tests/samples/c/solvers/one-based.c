/* Indices from 1, a menu, and no recursion. */
#include <stdio.h>
#include <stdlib.h>
#define YES 1
#define NO 0
int s[10][10], given[10][10];

int ok(int r, int c) {
  int i, j, top, left;
  switch (r) {
    case 1:
    case 2:
    case 3: top = 1; break;
    case 4:
    case 5:
    case 6: top = 4; break;
    default: top = 7;
  }
  left = c <= 3 ? 1 : c <= 6 ? 4 : 7;
  for (i = 1; i <= 9; i++)
    if (i != c && s[r][i] == s[r][c] || i != r && s[i][c] == s[r][c]) return NO;
  for (i = top; i < top + 3; i++)
    for (j = left; j < left + 3; j++)
      if (!(i == r && j == c) && s[i][j] == s[r][c]) return NO;
  return YES;
}

void main() {
  int r, c;
  system("cls");
  printf("\n\t\tEnter the puzzle (0 for a blank):\n");
  for (r = 1; r <= 9; r++)
    for (c = 1; c <= 9; c++) {
      scanf("%d", &s[r][c]);
      given[r][c] = s[r][c] != 0;
    }
  r = c = 1;
forward:
  if (r > 9) goto done;
  if (given[r][c]) goto next;
again:
  do s[r][c]++;
  while (s[r][c] <= 9 && !ok(r, c));
  if (s[r][c] <= 9) goto next;
  s[r][c] = 0;
  do {
    if (--c == 0) c = 9, r--;
    if (r == 0) {
      puts("No solution");
      exit(0);
    }
  } while (given[r][c]);
  goto again;
next:
  if (++c > 9) {
    c = 1;
    ++r;
  }
  goto forward;
done:
  for (r = 1; r <= 9; r++) {
    for (c = 1; c <= 9; c++) printf(c % 3 ? "%2d" : "%2d |", s[r][c]);
    printf("\n%s", r % 3 ? "" : "-------+-------+-------+\n");
  }
  system("pause");
}
