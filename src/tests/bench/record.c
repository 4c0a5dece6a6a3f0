/* The listing's search for --size 16 --seed 1, printing the event lines of its trace with printf. */
#include <stdio.h>

static int a[16][16], x[256], y[256], s;
static unsigned state = 1;
static long step;

#define EVENT(format, ...) printf("{\"step\":%ld,\"event\":" format "}\n", ++step, __VA_ARGS__)
#define BOOL(holds) ((holds) ? "true" : "false")
#define LINE_CHECK(name, end, row, column) \
  for (j = 0; h == 1 && j < end; j++) { \
    h = a[y[g]][x[g]] != a[row][column]; \
    EVENT("\"compare\",\"check\":\"" name "\",\"g\":%d,\"j\":%d,\"cell\":%d,\"equal\":%s", g, j, 16*row + column, BOOL(!h)); \
    if (!h) EVENT("\"break\",\"check\":\"" name "\",\"g\":%d,\"j\":%d,\"test\":\"duplicate\",\"taken\":true", g, j); \
  }
#define PAIR "\"check\":\"block\",\"g\":%d,\"j\":%d,\"k\":%d,"

static int block_fits(int g) {
  int j, k, h = 1, xs = x[g]/4, ys = y[g]/4;
  EVENT("\"block\",\"g\":%d,\"xs\":%d,\"ys\":%d", g, xs, ys);
  for (j = 0; EVENT("\"loop\",\"g\":%d,\"var\":\"j\",\"j\":%d,\"holds\":%s", g, j, BOOL(j <= y[g]-4*ys)), j <= y[g]-4*ys; j++) {
    for (k = 0; EVENT("\"loop\",\"g\":%d,\"var\":\"k\",\"j\":%d,\"k\":%d,\"holds\":%s", g, j, k, BOOL(k < 4)), k < 4; k++) {
      int row = 4*ys + j, column = 4*xs + k, own = j == y[g] && k == x[g];
      EVENT("\"break\"," PAIR "\"test\":\"own_cell\",\"taken\":%s", g, j, k, BOOL(own));
      if (own) break;
      if (y[g] == row || x[g] == column) {
        const char *why = y[g] != row ? "same_column" : x[g] != column ? "same_row" : "own_cell";
        EVENT("\"skip\"," PAIR "\"cell\":%d,\"why\":\"%s\"", g, j, k, 16*row + column, why);
        continue;
      }
      h = a[y[g]][x[g]] != a[row][column];
      EVENT("\"compare\"," PAIR "\"cell\":%d,\"equal\":%s", g, j, k, 16*row + column, BOOL(!h));
      if (h == 0) {
        EVENT("\"break\"," PAIR "\"test\":\"duplicate\",\"taken\":true", g, j, k);
        break;
      }
    }
    EVENT("\"break\",\"check\":\"block\",\"g\":%d,\"j\":%d,\"test\":\"rejected\",\"taken\":%s", g, j, BOOL(!h));
    if (h == 0) break;
  }
  return h;
}

static void f(int g) {
  int i, j, h, start;
  if (g == 256) {
    s = EVENT("%s", "\"solved\"");
    return;
  }
  state = state*214013 + 2531011;
  start = (state >> 16 & 0x7fff) % 16;
  for (i = 0; i < 16; i++) {
    a[y[g]][x[g]] = (start+i)%16 + 1;
    EVENT("\"try\",\"g\":%d,\"value\":%d", g, a[y[g]][x[g]]);
    h = 1;
    LINE_CHECK("row", x[g], y[g], j)
    LINE_CHECK("column", y[g], j, x[g])
    if (h == 1 && block_fits(g)) {
      EVENT("\"place\",\"g\":%d,\"value\":%d", g, a[y[g]][x[g]]);
      f(g+1);
      if (s) return;
    }
  }
  a[y[g]][x[g]] = 0;
  EVENT("\"backtrack\",\"g\":%d", g);
}

int main(void) {
  int g;
  for (g = 0; g < 256; g++) {
    x[g] = g%16;
    y[g] = g/16;
  }
  f(0);
  return 0;
}
