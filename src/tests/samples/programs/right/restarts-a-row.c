#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int a[9][9];

int fits(int y, int x, int v) {
    for (int k = 0; k < 9; k++)
        if (a[y][k] == v || a[k][x] == v || a[y / 3 * 3 + k / 3][x / 3 * 3 + k % 3] == v) return 0;
    return 1;
}

int main(void) {
    srand(time(0));
    int y = 0, x = 0, misses = 0, restarts = 0;
    while (y < 9) {
        int v = rand() % 9 + 1;
        if (fits(y, x, v)) {
            a[y][x] = v;
            misses = 0;
            if (++x == 9) x = 0, y++;
        } else if (++misses > 10) {
            /* After many restarts, the row above is given up too. */
            int top = ++restarts % 200 == 0 && y > 0 ? y - 1 : y;
            for (int row = top; row <= y; row++)
                for (int k = 0; k < 9; k++) a[row][k] = 0;
            y = top;
            x = misses = 0;
        }
    }
    for (y = 0; y < 9; y++)
        for (x = 0; x < 9; x++) printf("%d%c", a[y][x], x < 8 ? ' ' : '\n');
    return 0;
}
