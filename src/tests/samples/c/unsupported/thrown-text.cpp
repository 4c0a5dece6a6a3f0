#include <iostream>
int main() {
  if (std::cin.eof()) throw "no input";
}
