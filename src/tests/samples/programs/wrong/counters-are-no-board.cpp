#include <iostream>
#include <string>
#include <vector>
using namespace std;

// For each row, column and block: in how many of its cells each digit may still stand.
vector<vector<int>> places(27, vector<int>(9, 9));

void strike(int cell, int digit) {
    if (digit == 9) return;
    for (int unit : {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3}) --places[unit][digit];
    if (cell % 4 == 0) strike(cell, digit + 3 > 8 ? 9 : digit + 3);
}

void take(const string &line, int cell) {
    if (cell == 81) return;
    if (line[cell] != '0')
        for (int other = 0; other < 9; other++) strike(cell / 9 * 9 + other, line[cell] - '1');
    take(line, cell + 1);
}

int main() {
    string line;
    cin >> line;
    take(line, 0);
    cout << "read\n";
}
