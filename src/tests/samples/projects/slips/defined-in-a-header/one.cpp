#include "one.h"

int one() { return board[0][0]; }
