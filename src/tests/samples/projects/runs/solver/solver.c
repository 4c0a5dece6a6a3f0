#include "solver.h"

static int fits(int y, int x, int v) {
    for (int k = 0; k < N; k++) {
        if (board[y][k] == v || board[k][x] == v)
            return 0;
        if (board[y / 3 * 3 + k / 3][x / 3 * 3 + k % 3] == v)
            return 0;
    }
    return 1;
}

int solve(int g) {
    if (g == N * N)
        return 1;
    int y = g / N, x = g % N;
    if (board[y][x] != 0)
        return solve(g + 1);
    for (int v = 1; v <= N; v++) {
        if (!fits(y, x, v))
            continue;

        /* Try it. */
        board[y][x] = v;
        if (solve(g + 1))
            return 1;
        board[y][x] = 0;
    }
    return 0;
}
