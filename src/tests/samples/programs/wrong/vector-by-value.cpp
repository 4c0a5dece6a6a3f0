#include <iostream>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

bool fits(const Grid &grid, int row, int column, int value) {
    for (int i = 0; i < 9; i++) {
        if (grid[row][i] == value || grid[i][column] == value) return false;
        if (grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == value) return false;
    }
    return true;
}

bool solve(Grid grid, int cell) { /* slip */
    if (cell == 81) return true;
    int row = cell / 9, column = cell % 9;
    if (grid[row][column] != 0) return solve(grid, cell + 1);
    for (int value = 1; value <= 9; value++) {
        if (!fits(grid, row, column, value)) continue;
        grid[row][column] = value;
        if (solve(grid, cell + 1)) return true;
        grid[row][column] = 0;
    }
    return false;
}

int main() {
    Grid grid = {
        {5, 3, 0, 0, 7, 0, 0, 0, 0},
        {6, 0, 0, 1, 9, 5, 0, 0, 0},
        {0, 9, 8, 0, 0, 0, 0, 6, 0},
        {8, 0, 0, 0, 6, 0, 0, 0, 3},
        {4, 0, 0, 8, 0, 3, 0, 0, 1},
        {7, 0, 0, 0, 2, 0, 0, 0, 6},
        {0, 6, 0, 0, 0, 0, 2, 8, 0},
        {0, 0, 0, 4, 1, 9, 0, 0, 5},
        {0, 0, 0, 0, 8, 0, 0, 7, 9}};
    solve(grid, 0);
    for (const auto &row : grid) {
        for (int value : row) cout << value << ' ';
        cout << '\n';
    }
}
