#pragma once

const int SIZE = 4;

namespace game {
struct Board {
    int cells[SIZE][SIZE];
};

inline int square(int n) { return n * n; }
void fill(Board &board, int step = 2);
}

int show(int one);
int show(int one, int two);
