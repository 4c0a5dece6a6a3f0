#include <stdio.h>
int t[9][9];
int inRow(int y, int d) { for (int k = 0; k < 9; k++) if (t[y][k] == d) return 1; return 0; }
int inColumn(int x, int d) { for (int k = 0; k < 9; k++) if (t[k][x] == d) return 1; return 0; }
int inBlock(int y, int x, int d) {
    int top = y / 3 * 3, left = x / 3 * 3;
    for (int k = 0; k < 9; k++) if (t[top + k / 3][left + k % 3] == d) return 1;
    return 0;
}
int fits(int y, int x, int d) {
    return !inRow(y, d) && !inColumn(x, d) && !inBlock(y, x, d);
}
int go(int y, int x) {
    if (y == 9) return 1;
    if (x == 9) return go(y + 1, 0);
    if (t[y][x]) go(y, x + 1); /* slip */
    for (int d = 1; d <= 9; d++)
        if (fits(y, x, d)) {
            t[y][x] = d;
            if (go(y, x + 1)) return 1;
            t[y][x] = 0;
        }
    return 0;
}
int main(void) {
    for (int y = 0; y < 9; y++)
        for (int x = 0; x < 9; x++) {
            scanf("%d", &t[y][x]);
        }
    if (!go(0, 0)) return puts("stuck");
    for (int k = 0; k < 81; k++) printf("%d%c", t[k / 9][k % 9], k % 9 == 8 ? '\n' : ' ');
    return 0;
}
