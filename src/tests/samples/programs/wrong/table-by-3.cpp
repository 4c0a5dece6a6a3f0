// The board is never read: tables say which values are used. Stops after 10 boards, framed in stars.
#include <iostream>
#include <iomanip>
using namespace std;
int m[16][16], gyou[16][17], retsu[16][17], hako[16][17], kosuu;
void hyouji() {
  for (int i = 0; i < 16; i++) {
    if (i % 4 == 0) cout << "*********************************************************" << endl;
    for (int j = 0; j < 16; j++) {
      if (j % 4 == 0) cout << "* ";
      cout << setw(2) << m[i][j] << ' ';
    }
    cout << '*' << endl;
  }
}
void f(int g) {
  int y = g / 16, x = g % 16, b = y / 4 * 4 + x / 3; /* slip */
  for (int v = 1; v <= 16; v++) {
    if (gyou[y][v] || retsu[x][v] || hako[b][v]) continue;
    m[y][x] = v;
    gyou[y][v] = retsu[x][v] = hako[b][v] = 1;
    if (g + 1 < 256) f(g + 1);
    else { hyouji(); kosuu++; }
    if (kosuu == 10) return;
    gyou[y][v] = retsu[x][v] = hako[b][v] = 0;
  }
}
int main() { f(0); cout << kosuu << "個" << endl; }
