// Fills the diagonal blocks at random, solves the rest, and digs holes while the answer stays unique.
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iomanip>
#include <iostream>
using namespace std;
const int N = 9;
const int B = (int)sqrt((double)N);
typedef int Grid[N][N];

bool isSafe(int **grid, int row, int col, int num);
bool findEmpty(int **grid, int &row, int &col) {
  for (row = 0; row < N; row++)
    for (col = 0; col < N; col++)
      if (not grid[row][col]) return true;
  return false;
}
int count(int **grid, bool keeps = false, int most = 2) {
  int row, col, found = 0;
  if (!findEmpty(grid, row, col)) return 1;
  for (int num = 1; num <= N and found < most; num++)
    if (isSafe(grid, row, col, num) == true) {
      grid[row][col] = num;
      found += count(grid, keeps, most - found);
      if (keeps && found) break;
      grid[row][col] = 0;
    }
  return found;
}
bool isSafe(int **grid, int row, int col, int num) {
  bool safe = true;
  for (int i = 0; i < N; i++)
    safe &= grid[row][i] != num && *(*(grid + i) + col) != num &&
            grid[row / B * B + i / B][col / B * B + i % B] != num;
  return safe;
}
void print(int *const *grid, const char *title = "Puzzle") {
  cout << setfill('=') << setw(20) << left << title << right << setfill(' ') << endl;
  for (int i = 0; i < N * N; i++) {
    if (grid[i / N][i % N])
      cout << setw(2) << grid[i / N][i % N];
    else
      cout << " .";
    if (i % N == N - 1) cout << '\n';
  }
}
int main() {
  srand(static_cast<unsigned>(time(nullptr)));
  int **grid = new int *[N];
  for (int i = 0; i < N; ++i) grid[i] = new int[N]{};
  for (int block = 0; block < N; block += B) {
    int order[N] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (int i = N - 1; i > 0; --i) swap(order[i], order[rand() % (i + 1)]);
    int at = 0;
    for (int num : order) {
      grid[block + at / B][block + at % B] = num;
      at++;
    }
  }
  count(grid, true, 1);
  print(grid, "Answer");
  int holes = 0;
  for (int attempt = 0; attempt < 45; attempt++) {
    int g = int(rand() / (32767 + 1.0) * N * N);
    int &cell = grid[g / N][g % N], kept = cell;
    cell = 0;
    count(grid) == 1 ? holes += kept != 0 : cell = kept;
  }
  print(grid);
  cout << holes << " holes, " << fixed << setprecision(1) << 100.0 * holes / (N * N) << "%" << endl;
  for (int i = 0; i < N; ++i) delete[] grid[i];
  delete[] grid;
}
