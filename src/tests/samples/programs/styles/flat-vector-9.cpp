#include <algorithm>
#include <functional>
#include <iostream>
#include <numeric>
#include <random>
#include <vector>
using namespace std;

int main() {
    mt19937 dice(random_device{}());
    vector<int> cells(81);
    auto clashes = [&](int cell, int value) {
        for (int other = 0; other < cell; other++) {
            bool inBlock = other / 27 == cell / 27 && other % 9 / 3 == cell % 9 / 3;
            if (cells[other] == value && (inBlock || other / 9 == cell / 9 || other % 9 == cell % 9)) return true;
        }
        return false;
    };
    function<bool(int)> fill = [&](int cell) {
        if (cell == 81) return true;
        vector<int> values(9);
        iota(values.begin(), values.end(), 1);
        shuffle(values.begin(), values.end(), dice);
        for (int value : values) {
            if (clashes(cell, value)) continue;
            cells[cell] = value;
            if (fill(cell + 1)) return true;
        }
        return false;
    };
    fill(0);
    for (int cell = 0; cell < 81; cell++) cout << cells[cell] << (cell % 9 == 8 ? '\n' : ' ');
}
