#include <iomanip>
#include <iostream>
using namespace std;

int main() {
  int n;
  char word[9], rest[9];
  cin >> hex >> n >> setw(3) >> word;
  cin.putback('b');
  cin.get(rest, 9);
  cout << n << word << rest << cin.peek() << endl;
}
