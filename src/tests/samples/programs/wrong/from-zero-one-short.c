/* Values 0 to 15, with -1 for an empty cell, in a struct that is handed down. */
#include <stdio.h>
#include <string.h>
typedef struct { int tries; int cell[16][16]; } Game;
int clash(const Game *p, int r, int c) {
  int i, j;
  for (i = 0; i < 16; i++) {
    if (i != c && p->cell[r][i] == p->cell[r][c]) return 1;
    if (i != r && p->cell[i][c] == p->cell[r][c]) return 1;
  }
  for (i = r / 4 * 4; i < r / 4 * 4 + 4; i++)
    for (j = c / 4 * 4; j < c / 4 * 4 + 4; j++)
      if ((i != r || j != c) && p->cell[i][j] == p->cell[r][c]) return 1;
  return 0;
}
int search(Game *p, int g) {
  int v;
  if (g == 256) return 1;
  for (v = 0; v < 15; v++) { /* slip */
    p->tries++;
    p->cell[g / 16][g % 16] = v;
    if (!clash(p, g / 16, g % 16) && search(p, g + 1)) return 1;
  }
  p->cell[g / 16][g % 16] = -1;
  return 0;
}
int main(void) {
  Game game;
  int r, c;
  game.tries = 0;
  memset(game.cell, -1, sizeof game.cell);
  search(&game, 0);
  for (r = 0; r < 16; r++)
    for (c = 0; c < 16; c++) printf("%d%c", game.cell[r][c] + 1, c == 15 ? '\n' : ',');
  return 0;
}
