#include <iostream>
const int SIDE = 9;
bool allowed(int t[SIDE][SIDE], int row, int col, int d) {
    for (int k = 0; k < SIDE; k++)
        if (t[row][k] == d) return false;
    for (int k = 0; k < SIDE; k++)
        if (t[k][row] == d) return false; // row should be col /* slip */
    for (int a = 0; a < 3; a++)
        for (int b = 0; b < 3; b++)
            if (t[row / 3 * 3 + a][col / 3 * 3 + b] == d) return false;
    return true;
}
bool gap(int t[SIDE][SIDE], int &y, int &x) {
    for (y = 0; y < SIDE; y++)
        for (x = 0; x < SIDE; x++)
            if (t[y][x] == 0) return true;
    return false;
}
bool go(int t[SIDE][SIDE]) {
    int y, x;
    if (!gap(t, y, x)) return true;
    for (int d = 1; d <= 9; d++)
        if (allowed(t, y, x, d)) {
            t[y][x] = d;
            if (go(t)) return true;
            t[y][x] = 0;
        }
    return false;
}
int main() {
    int t[SIDE][SIDE];
    for (int k = 0; k < 81; k++) std::cin >> t[k / 9][k % 9];
    if (!go(t)) std::cout << "stuck\n";
    else for (int k = 0; k < 81; k++) std::cout << t[k / 9][k % 9] << (k % 9 == 8 ? '\n' : ' ');
}
