// A board of the letters A to P, each row allocated on its own.
#include <iostream>
using namespace std;
bool fits(char **b, int r, int c, char v) {
  for (int i = 0; i < 16; i++)
    if (b[r][i] == v || b[i][c] == v) return false;
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 3; j++) /* slip */
      if (b[r - r % 4 + i][c - c % 4 + j] == v) return false;
  return true;
}
bool fill(char **b, int r, int c) {
  if (r == 16) return true;
  for (char v = 'A'; v <= 'P'; v++)
    if (fits(b, r, c, v)) {
      b[r][c] = v;
      if (fill(b, r + (c + 1) / 16, (c + 1) % 16)) return true;
      b[r][c] = '.';
    }
  return false;
}
int main() {
  char **b = new char *[16];
  for (int r = 0; r < 16; r++) {
    b[r] = new char[17];
    for (int c = 0; c < 16; c++) b[r][c] = '.';
    b[r][16] = 0;
  }
  fill(b, 0, 0);
  for (int r = 0; r < 16; r++) cout << b[r] << endl;
}
