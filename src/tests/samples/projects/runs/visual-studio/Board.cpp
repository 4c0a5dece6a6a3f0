#include "pch.h"
#include "Board.h"

namespace {
int offset = 3;
}

namespace game {
void fill(Board &board, int step) {
    for (int g = 0; g < square(SIZE); g++)
        board.cells[g / SIZE][g % SIZE] = g * step + offset;
}
}
