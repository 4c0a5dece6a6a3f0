#include <iomanip>
#include <iostream>
using namespace std;

int main() {
  int *none = 0;
  cout << uppercase << oct << 8 << hex << (short)-1 << setbase(10) << 11 << none << endl;
  cout << showpoint << 2.0 << noshowpoint << showpos << 3 << noshowpos << endl;
  cout.setf(ios::fixed, ios::floatfield);
  cout << 0.5 << defaultfloat << 0.5 << setiosflags(ios::fixed | ios::left) << setw(9) << 0.5 << endl;
  cout << R"(a\n"(b)" << u8"c" << endl;
}
