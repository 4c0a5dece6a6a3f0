// The textbook 9x9 solver, which prints the puzzle and then its solution.
#include <iostream>
using namespace std;
#define N 9
int grid[N][N] = {{5,3,1,0,7,0,0,0,0},{6,0,0,1,9,5,0,0,0},{0,9,8,0,0,0,0,6,0},
  {8,0,0,0,6,0,0,0,3},{4,0,0,8,0,3,0,0,1},{7,0,0,0,2,0,0,0,6},
  {0,6,0,0,0,0,2,8,0},{0,0,0,4,1,9,0,0,5},{0,0,0,0,8,0,0,7,9}};
void print() {
  for (int r = 0; r < N; r++) {
    for (int c = 0; c < N; c++) cout << grid[r][c] << (c % 3 == 2 ? " | " : " ");
    cout << endl;
  }
}
bool inRow(int r, int v) { for (int c = 0; c < N; c++) if (grid[r][c] == v) return true; return false; }
bool inColumn(int c, int v) { for (int r = 0; r < N; r++) if (grid[r][c] == v) return true; return false; }
bool inBox(int top, int left, int v) {
  for (int r = 0; r < 3; r++)
    for (int c = 0; c < 3; c++)
      if (grid[top + r][left + c] == v) return true;
  return false;
}
bool findEmpty(int &r, int &c) {
  for (r = 0; r < N; r++)
    for (c = 0; c < N; c++)
      if (grid[r][c] == 0) return true;
  return false;
}
bool solve() {
  int r, c;
  if (!findEmpty(r, c)) return true;
  for (int v = 1; v <= 9; v++) {
    if (!inRow(r, v) && !inColumn(c, v) && !inBox(r - r % 3, c - c % 3, v)) {
      grid[r][c] = v;
      if (solve()) return true;
      grid[r][c] = 0;
    }
  }
  return false;
}
int main() {
  print();
  if (solve()) print(); else cout << "No solution" << endl;
}
