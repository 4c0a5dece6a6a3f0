/* A struct for each cell, and a copy of the whole board for each guess. */
#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
enum { SIDE = 9, CELLS = SIDE * SIDE };
typedef enum { STUCK, SOLVED, BROKEN = -1 } Result;
typedef struct {
  uint8_t value, left;
  bool may[SIDE + 1];
} Cell;
typedef struct {
  Cell at[SIDE][SIDE];
  size_t filled;
} Board;
typedef struct {
  int y, x;
} Point;

static inline void strike(Cell *cell, int v) {
  cell->left -= cell->may[v];
  cell->may[v] = false;
}

static void put(Board *const b, Point p, int v) {
  assert(b->at[p.y][p.x].value == 0);
  for (int i = 0; i < SIDE; ++i) {
    strike(&b->at[p.y][i], v);
    strike(b->at[i] + p.x, v);
    strike(&(*b).at[p.y - p.y % 3 + i / 3][p.x - p.x % 3 + i % 3], v);
  }
  b->at[p.y][p.x].value = (uint8_t)v;
  b->filled++;
}

static Point fewest(const Board *b) {
  Point best = {-1, -1};
  for (int i = 0, least = 99; i < CELLS; i++) {
    const Cell *cell = &b->at[i / SIDE][i % SIDE];
    if (!cell->value && cell->left < least) least = cell->left, best = (Point){i / SIDE, i % SIDE};
  }
  return best;
}

static Result solve(Board b, Board *answer) {
  if (b.filled == CELLS) return *answer = b, SOLVED;
  Point p = fewest(&b);
  for (int v = 1; v <= SIDE; v++) {
    if (!b.at[p.y][p.x].may[v]) continue;
    Board next = b;
    put(&next, p, v);
    if (solve(next, answer) == SOLVED) return SOLVED;
  }
  return BROKEN;
}

int main(void) {
  char line[128];
  while (fgets(line, sizeof line, stdin) && strlen(line) >= CELLS) {
    Board b, answer;
    memset(&b, 0, sizeof(Board));
    for (Cell *cell = &b.at[0][0]; cell != &b.at[0][0] + CELLS; cell++) {
      memset(cell->may, true, sizeof cell->may);
      cell->left = SIDE;
    }
    for (char *c = line; *c != '\n' && *c != NULL; c++)
      if ('1' <= *c && *c <= '9') put(&b, (Point){(c - line) / SIDE, (c - line) % SIDE}, *c - '0');
    printf("%zu givens: %d\n", b.filled, solve(b, &answer));
    for (int i = 0; i < CELLS; i++)
      printf("%hhu%s", answer.at[i / SIDE][i % SIDE].value, i % SIDE == 8 ? "\n" : "");
  }
}
