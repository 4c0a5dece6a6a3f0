// Each cell tries its values in a shuffled order, seeded by the time.
#include <cstdio>
#include <cstdlib>
#include <ctime>
const int N = 16, B = 4;
int grid[N][N];
bool safe(int r, int c, int v) {
  for (int i = 0; i < N; i++)
    if (grid[r][i] == v || grid[i][c] == v || grid[r / B * B + i / B][c / B * B + i % B] == v) return false;
  return true;
}
bool fill(int at) {
  if (at == N * N) return true;
  int order[N];
  for (int i = 0; i < N; i++) order[i] = i + 1;
  for (int i = N - 1; i > 0; i--) {
    int j = rand() % (i + 1), t = order[i];
    order[i] = order[j];
    order[j] = t;
  }
  for (int i = 0; i < N; i++) {
    if (!safe(at / N, at % N, order[i])) continue;
    grid[at / N][at % N] = order[i];
    if (fill(at + 1)) return true;
    grid[at / N][at % N] = 0;
  }
  return false;
}
int main() {
  srand((unsigned)time(NULL));
  fill(0);
  for (int r = 0; r < N; r++)
    for (int c = 0; c < N; c++) printf("%3d%s", grid[r][c], c == N - 1 ? "\n" : "");
}
