#include <cmath>
#include <iomanip>
#include <iostream>
using namespace std;
namespace mine { int answer() { return 42; } }
int max(int a, int b) { return -1; }
int min(int a, int b) { return -2; }
int pow(int a, int b) { return -3; }
void swap(int a, int b) {}
int main() {
  double x = 1.5, y = 2.5;
  swap(x, y);
  cout << setprecision(12) << sqrt(2.0f) << sqrt(2);
  cout << x << max(1, 2) << max(x, y) << min(1, y) << min('a', 'b') << pow(2, 3) << pow(x, 2) << mine::answer() << endl;
}
