#include <fstream>

int main() {
  std::ifstream in("puzzle.txt");
  int n;
  in << n;
}
