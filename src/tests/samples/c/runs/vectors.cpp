#include <iostream>
#include <vector>
using namespace std;

typedef vector<vector<int>> Grid;
struct Cell { int row, column; vector<int> left; };
vector<int> neighbours[3];

void show(const vector<int> &v) {
    for (size_t i = 0; i < v.size(); i++) cout << v[i] << ' ';
    cout << "(" << v.size() << ")\n";
}
void show(const Grid &grid) { for (const auto &row : grid) show(row); }
void spoil(Grid grid) { grid[0][0] = 99; grid.pop_back(); }
Grid doubled(Grid grid) {
    for (auto &row : grid) for (int &v : row) v *= 2;
    return grid;
}
vector<int> upTo(int n) { return n == 0 ? vector<int>() : [](vector<int> v, int n) { v.push_back(n); return v; }(upTo(n - 1), n); }
vector<int> pairOf(int a) { if (a < 0) return {}; return {a, a + 1}; }
int grow(vector<int> &v) { v.resize(100, 7); return 50; }

int main() {
    vector<int> none, three(3), fives(4, 5), listed = {1, 2, 3}, braced{4, 5};
    show(none); show(three); show(fives); show(listed); show(braced);
    for (int i = 0; i < 5; i++) { none.push_back(i * i); cout << none.capacity(); }
    none.push_back(none[0]);
    none.insert(none.begin() + 1, 42);
    none.insert(none.end(), listed.begin(), listed.end());
    none.insert(none.begin(), 2, -1);
    none.erase(none.begin() + 3);
    none.erase(none.end() - 2, none.end());
    show(none);
    cout << none.front() << none.back() << none.at(2) << none.empty() << *none.rbegin() << '\n';
    for (vector<int>::iterator it = none.begin(); it != none.end();) it = *it % 2 ? none.erase(it) : it + 1;
    show(none);
    show(vector<int>(none.rbegin(), none.rend()));

    Grid grid(2, vector<int>(3, 1)), saved = grid;
    spoil(grid);
    grid[1][2] = 8;
    int &kept = grid[1][2];
    show(doubled(grid));
    cout << (grid == saved) << (grid != saved) << (saved < grid) << (saved >= grid) << '\n';
    grid = saved;
    cout << kept << '\n';
    grid.push_back({7, 8, 9});
    grid.emplace_back(2, 6);
    grid.push_back(grid[2]);
    swap(grid[0], grid[3]);
    grid[1].swap(listed);
    show(grid);
    grid.assign(1, grid[2]);
    grid.resize(2);
    show(grid);
    grid = {{1}, {2, 3}};
    show(grid);
    show(upTo(4)); show(pairOf(-1)); show(pairOf(3));
    cout << pairOf(8)[1] << three[grow(three)] << '\n';

    vector<Cell> cells = {{1, 2, {3, 4}}, {5, 6}};
    cells.push_back({7, 8, fives});
    Cell copy = cells[0];
    copy.left.clear();
    cells.erase(cells.begin() + 1);
    for (auto &[row, column, left] : cells) { cout << row << column; show(left); }
    neighbours[2].push_back(1);
    vector<bool> seen(3, false);
    seen[1] = true;
    cout << neighbours[2].size() << neighbours[0].size() << seen[0] << seen[1] << '\n';
    for (int round = 0; round < 2; round++) { vector<char> fresh; fresh.push_back('a'); cout << fresh.size(); }
    vector<int> taken = move(fives);
    show(taken);
    vector<vector<vector<bool>>> cube(2, vector<vector<bool>>(2, vector<bool>(2, true)));
    vector<double> *far = new vector<double>(2, 0.5);
    cout << cube[1][1][1] << (*far)[1] << far->size() << '\n';
    delete far;
}
