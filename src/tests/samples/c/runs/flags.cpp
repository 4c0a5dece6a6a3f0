#include <iomanip>
#include <iostream>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(0);
  cout.tie(NULL);
  ios_base::sync_with_stdio(0);
  int n;
  char s[9];
  double d;
  cin >> n >> s >> d;
  cout << setw(5) << left << n << right << setw(4) << setfill('*') << s << fixed << setprecision(2) << d
       << endl;
  cout.setf(ios::fixed);
  cout << setiosflags(ios::right) << 1.0 << endl;
}
