#include <stdio.h>
int grid[9][9];
int rowUsed[9][10], colUsed[9][10], boxUsed[9][10];
int calls = 0;

void mark(int r, int c, int v, int on) {
    rowUsed[r][v] = on;
    colUsed[c][v] = on;
    boxUsed[r / 3 * 3 + c / 3][v] = on;
}
int canPlace(int r, int c, int v) {
    return !rowUsed[r][v] && !colUsed[c][v] && !boxUsed[r / 3 * 3 + c / 3][v];
}
int findEmpty(int *r, int *c) {
    for (*r = 0; *r < 9; (*r)++)
        for (*c = 0; *c < 9; (*c)++)
            if (grid[*r][*c] == 0) return 1;
    return 0;
}
int solve(void) {
    int r, c;
    calls++;
    if (!findEmpty(&r, &c)) return 1;
    for (int v = 1; v <= 9; v++) {
        if (canPlace(r, c, v)) {
            grid[r][c] = v;
            mark(r, c, v, 1);
            if (solve()) return 1;
            grid[r][c] = 0;
            mark(c, r, v, 0); /* slip */
        }
    }
    return 0;
}
int main(void) {
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++) {
            char ch;
            scanf(" %c", &ch);
            grid[r][c] = ch == '.' ? 0 : ch - '0';
            if (grid[r][c]) mark(r, c, grid[r][c], 1);
        }
    if (!solve()) { puts("no solution"); return 0; }
    for (int r = 0; r < 9; r++) {
        for (int c = 0; c < 9; c++) printf("%d ", grid[r][c]);
        puts("");
    }
}
