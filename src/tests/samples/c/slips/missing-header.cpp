#include "sudoku.h"
int main() {
  solve();
}
