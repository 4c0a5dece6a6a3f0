#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

int add(int a, int b) { return a + b; }
int times(int a, int b) { return a * b; }
double times(double a, double b) { return a * b; }
string greeting() { return "hi"; }
void grow(vector<int> &row) { row.push_back(row.size()); }

typedef int (*Operation)(int, int);
typedef int Plain(int, int);
struct Entry { const char *name; Operation run; };
struct Above {
  int least;
  bool operator()(int value) const { return value > least; }
};
struct Rule {
  function<bool(int)> allows;
  Rule(function<bool(int)> given) : allows(given) {}
};

int twice(int operation(int, int), int x) { return operation(x, x); }
Operation pick(bool adds) {
  if (adds) return add;
  return &times;
}
int count_up_to(int most, const function<bool(int)> &holds) {
  int count = 0;
  for (int value = 1; value <= most; value++) count += holds(value);
  return count;
}
bool is_odd(int value) { return value % 2; }
function<int()> counter() {
  int calls = 0;
  vector<int> start{70};
  return [calls, start]() mutable { return ++calls + start[0]; };
}

void pointers() {
  Operation table[2] = {add, times}, none = nullptr;
  Entry entry = {"times", times};
  Plain *plain = add;
  auto deduced = add;
  if (!none) none = &add;
  cout << table[0](1, 2) << ' ' << (*table[1])(3, 4) << ' ' << entry.run(2, 5) << ' ' << twice(times, 3) << ' '
       << none(1, 1) << ' ' << pick(false)(3, 3) << ' ' << deduced(4, 4) << ' ' << (none == plain) << (none == table[1]) << endl;
  vector<Operation> all = {add, times};
  all.push_back([](int a, int b) { return a - b; });
  vector<int> row = {2, 3, 4};
  for (auto operation : all) cout << accumulate(row.begin(), row.end(), 1, operation) << ' ';
  string (*speak)() = greeting;
  void (*change)(vector<int> &) = grow;
  change(row);
  cout << speak() + speak() << row.back() << endl;
}

void wrappers() {
  int most = 4, total = 0;
  cout << count_up_to(9, is_odd) << count_up_to(9, [&](int value) { return value <= most; }) << count_up_to(9, Above{7}) << endl;
  // A copy has captures of its own.
  auto next = counter();
  next();
  auto copy = next;
  next();
  cout << next() << ' ' << copy() << endl;
  function<int(int)> depth;
  cout << (bool)depth << (depth == nullptr);
  depth = [&](int n) { return n ? depth(n - 1) + 1 : 0; };
  cout << (depth != nullptr) << depth(5) << Rule([](int value) { return value % 3; }).allows(5) << endl;
  map<string, function<void()>> menu;
  menu["one"] = [&] { total++; };
  menu["many"] = [&total, most] { total += most; };
  menu["one"]();
  menu["one"] = menu["many"];
  menu["one"]();
  function<void(int)> show = [](auto value) { cout << value << endl; };
  show(total);
}

int main() {
  pointers();
  wrappers();
}
