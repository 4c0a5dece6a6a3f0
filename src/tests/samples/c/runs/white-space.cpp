#include <iomanip>
#include <iostream>
using namespace std;

int main() {
  int a[1][1];
  for (auto &r : a)
    for (auto &v : r) cin >> v;
  cout << a[0][0] << endl;
  cin >> ws;
  cout << cin.peek() << endl;
  cout.width(3);
  cout << 1 << endl;
  cout << setw(3) << "ab" << setw(2) << 'c' << setw(6) << 1.5 << endl;
}
