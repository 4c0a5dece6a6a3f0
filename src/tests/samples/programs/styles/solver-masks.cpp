// Reads characters, and places givens and tries with one function, in bit masks.
#include <iostream>
using namespace std;
char cell[12][12];
int rows[9], columns[9], boxes[9];
void flip(int r, int c, char to, int v) {
  cell[r][c] = to;
  rows[r] ^= 1 << v;
  columns[c] ^= 1 << v;
  boxes[r / 3 * 3 + c / 3] ^= 1 << v;
}
bool go(int at) {
  while (at < 81 && cell[at / 9][at % 9]) at++;
  if (at == 81) return true;
  int r = at / 9, c = at % 9;
  for (int v = 1; v <= 9; v++) {
    if ((rows[r] | columns[c] | boxes[r / 3 * 3 + c / 3]) >> v & 1) continue;
    flip(r, c, '0' + v, v);
    if (go(at + 1)) return true;
    flip(r, c, 0, v);
  }
  return false;
}
int main() {
  for (int at = 0; at < 81; at++) {
    char given;
    cin >> given;
    if (given != '0') flip(at / 9, at % 9, given, given - '0');
  }
  if (go(0))
    for (int r = 0; r < 9; r++) cout << cell[r] << "\n";
}
