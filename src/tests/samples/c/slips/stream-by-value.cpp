#include <fstream>
using namespace std;

void load(ifstream in) {}

int main() {
  ifstream in("puzzle.txt");
  load(in);
}
