#include <iostream>
#include <vector>
using namespace std;

inline namespace first { const int N = 3; }

int main() {
  int grid[N][N] = {}, i = 0;
  vector<vector<int>> rows(N, vector<int>(N));
  for (int value = 1; i < N * N; value += 2) grid[i / N][i++ % N] = value;
  for (i = 0; i < N * N;) rows[i % N][i++ / N] = grid[0][1]++;
  for (int y = 0; y < N; y++)
    for (int x = 0; x < N; x++) cout << grid[y][x] << ':' << rows[y][x] << ' ';
  const vector<vector<int>> &fixed = rows;
  const_cast<vector<vector<int>> &>(fixed).pop_back();
  if constexpr (N == 3) cout << rows.size() << endl;
}
