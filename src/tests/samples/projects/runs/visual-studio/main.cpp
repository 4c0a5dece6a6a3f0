#include "pch.h"
#include "Board.h"
#include "print.cpp"

namespace {
int offset = 1;
}

int main() {
    Board board = {};
    game::fill(board);
    print(board);
    std::cout << offset << ' ' << game::square(SIZE) << ' ' << show(2) << show(2, 3) << std::endl;
}

int show(int one) { return one; }
