#include <iostream>
#include <vector>
using namespace std;

class Square {
  int value;

public:
  Square(int value = 0) : value(value) {}
  operator int() const;
  Square &operator=(int other) { value = other; return *this; }
};
Square::operator int() const { return value; }

struct Found {
  vector<int> cells;
  explicit operator bool() const { return !cells.empty(); }
};

void show(int value) { cout << value << endl; }

int main() {
  Square row[2];
  row[0] = 4;
  int sum = row[0];
  sum += row[0];
  show(row[0]);
  vector<int> seen(5);
  seen[row[0]] = 1;
  seen.push_back(row[0]);
  cout << sum << ' ' << -row[0] << ' ' << (row[0] < row[1]) << (row[0] == 4) << ' ' << (double)row[0] / 8 << ' ' << row[0] << seen[4] << seen.back() << endl;
  switch (row[0]) {
    case 4: cout << "four" << endl;
  }
  Found found;
  cout << !found;
  found.cells.push_back(1);
  if (found) cout << " found" << endl;
}
