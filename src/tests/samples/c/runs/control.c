/* Statements, old-style functions and the preprocessor. */
#include <stdio.h>
#define N 4
#define CELLS (N * N)
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define rep(i, n) for (int i = 0; i < (n); i++)
#define SHOW(x) printf(#x " = %d\n", x)
#define JOIN(a, b) a##b
#define SAY(...) printf(__VA_ARGS__)
#define SWAP(a, b) do { int t = a; \
                        a = b; b = t; } while (0)
#if defined(N) && N * 2 > 7 && !defined OTHER
#define SIZE "large"
#elif N == 4
#define SIZE "small"
#else
#error it's never read
#endif
#ifndef N
nonsense
#endif

int gcd(), total;
enum colour { RED, GREEN = 5, BLUE, ALL = RED + BLUE * 2 };
int table[N > 3 ? CELLS : 1];

next() { static int calls = 10, zero; return calls++ + zero++; }
long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
void nothing() { return
  0; }
typedef struct stack stack;
int total, map[2], operator;

main() {
  int i = 0, j, a = 1, b = 2, JOIN(va, lue) = 9;
  enum colour c = BLUE;
  SWAP(a, b);
  SHOW(MAX(a, MAX(b, 0)) + value);
  SAY("%s %d %d %zu\n", SIZE, c, ALL, sizeof table);
  rep(k, 8) {
    switch (k) {
      case 0: continue;
      case 1: case 2: printf("low ");
      case GREEN: printf("fall "); break;
      default: printf("other ");
      case 7: { int inner = k * 2; printf("%d ", inner); }
    }
    if (k == 6) break;
  }
again:
  if (++i < 3) goto again;
  for (i = 0, j = 9; i < j; i++, j--)
    for (;;) { if (i == 3) goto out; break; }
out:
  do j += 2; while (j < 10);
  while (i--) if (i == 1) total += 100; else if (i == 2) total += 10; else total++;
  { int i = 50; { int i = 60; total += i; } total += i; }
  next(); next(); nothing(total++);
  printf("\n%d %d %d %d %d %ld %d\n", i, j, total, next(), gcd(12, 18), fibonacci(15), __LINE__);
}

int gcd(a, b) int a, b; { return b ? gcd(b, a % b) : a; }
