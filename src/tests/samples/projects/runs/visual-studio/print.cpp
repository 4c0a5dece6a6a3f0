#include "Board.h"
using namespace game;

void print(const Board &board) {
    const char *names[] = {
#include "data/names.txt"
    };
    for (int y = 0; y < SIZE; y++)
        std::cout << names[y] << ' ' << board.cells[y][y] << '\n';
}
