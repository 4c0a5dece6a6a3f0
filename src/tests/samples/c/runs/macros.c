#include <stdio.h>

#define REP(i, n) for (int i = 0; i < (n); ++i)
#define FOR(i, a, b) for (i = (a); i <= (b); i++)
#define SWAP(t, a, b) \
  do {                \
    t tmp = a;        \
    a = b;            \
    b = tmp;          \
  } while (0)
#define IDX(r, c) ((r) * N + (c))
#define N (B * B)
#define B 3
#define DBG(...) printf(__VA_ARGS__)
#define LOG(f, ...) printf(f, ##__VA_ARGS__)
#define L2(f, a...) printf(f, a)
#if defined(B) && B > 2 || !defined N
#define M 1
#elif B == 2
#error no
#else
#endif
#define BIT(n) (1 << (n))
#define forever for (;;)
int main() {
  int a = 1, b = 2, k;
  SWAP(int, a, b);
  REP(i, 2) FOR(k, 1, 2) DBG("%d ", IDX(i, k));
  LOG("x\n");
  LOG("%d\n", M);
  forever break;
  printf("%d %d\n", a, BIT(N));
}
