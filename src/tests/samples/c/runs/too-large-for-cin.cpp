#include <iostream>
using namespace std;

int main() {
  short n;
  cin.ignore(3);
  cin.putback('f');
  cin.putback('f');
  cin >> hex >> n;
  cout << n << cin.fail() << endl;
}
