#include "solver.h"

int solve(int g) { return 0; }
int main(void) { return solve(0); }
