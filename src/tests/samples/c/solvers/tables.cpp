// In the style of a programming contest.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <limits>
using namespace std;
using ll = long long;
struct Blank {
  int r, c, b;
} blanks[81];
bool inRow[9][10], inCol[9][10], inBox[9][10];
char s[9][12];
int n;
ll calls = 0;

inline void mark(const Blank &at, int v, bool is) { inRow[at.r][v] = inCol[at.c][v] = inBox[at.b][v] = is; }
int dfs(int k) {
  static int deepest;
  ++calls, deepest = max(deepest, k);
  if (k == n) {
    for (int i = 0; i < 9; i++) cout << s[i] << "\n";
    cout << calls << " calls, " << deepest << " deep" << endl;
    exit(0);
  }
  auto at = blanks[k];
  for (int v = 9; v; v--) {
    if (inRow[at.r][v] | inCol[at.c][v] | inBox[at.b][v]) continue;
    mark(at, v, 1);
    s[at.r][at.c] = char('0' + v);
    dfs(k + 1);
    mark(at, v, 0);
  }
  return 0;
}
signed main() {
  ios_base::sync_with_stdio(false), cin.tie(nullptr);
  for (int r = 0; r < 9; r++) {
    for (int c = 0; c < 9; c++) {
      cin >> s[r][c];
      Blank at{r, c, r / 3 * 3 + c / 3};
      if (isdigit(s[r][c]))
        mark(at, s[r][c] - '0', true);
      else
        blanks[n++] = {r, c, at.b};
    }
    cin.ignore(numeric_limits<streamsize>::max(), '\n');
  }
  dfs(0);
}
