#include <algorithm>
#include <iostream>
int a[16][16];
int main() {
  std::fill(a[0], a[16], 2);
  int sum = 0;
  for (int *p = a[0]; p != a[16]; p++) sum += *p;
  std::cout << sum << "\n";
}
