/* Judges block checks by the rule in docs/homework.md, trying every case with no short cut. */
#include <limits.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>

static int a[256], ticks;
static sigjmp_buf fault;

static int fail(void) { siglongjmp(fault, 1); }
static void trapped(int signal) { fail(); }
static int below(int end, int index) { return index < 0 || index >= end ? fail() : index; }

#define A(row, column) a[16 * below(16, row) + below(16, column)]
#define X(g) (below(256, g) % 16)
#define Y(g) (below(256, g) / 16)
#define SET(v) (v == INT_MIN ? fail() : v)
#define TICK (++ticks > 100000 ? fail() : 0),
#define CHECK(name, ...) static int name(int g) { \
  int h = 1, i = INT_MIN, j = INT_MIN, k = INT_MIN, xs = INT_MIN, ys = INT_MIN; \
  ticks = 0; __VA_ARGS__ return h != 0; }

/* CHECKS */

static int (*checks[])(int) = { /* NAMES */ };

static int is_correct(int (*fits)(int)) {
  int g, c, value;
  if (sigsetjmp(fault, 1)) return 0;
  for (g = 0; g < 256; g++)
    for (value = 1; value <= 16; value += 15) {
      for (c = 0; c < 256; c++) a[c] = c < g ? 2 + c % 13 : c == g ? value : 0;
      if (!fits(g)) return 0;
      for (c = 0; c < g; c++) {
        int usual = a[c], in_block = c / 64 == g / 64 && c % 16 / 4 == g % 16 / 4;
        if (c / 16 == g / 16 || c % 16 == g % 16) continue;
        a[c] = value;
        if (fits(g) == in_block) return 0;
        a[c] = usual;
      }
    }
  return 1;
}

int main(void) {
  unsigned n;
  signal(SIGFPE, trapped);
  signal(SIGILL, trapped);
  signal(SIGTRAP, trapped);
  for (n = 0; n < sizeof checks / sizeof *checks; n++) puts(is_correct(checks[n]) ? "correct" : "wrong");
  return 0;
}
