#include <array>
#include <iostream>
#include <set>
#include <string>

class Solver {
public:
    Solver() {
        for (int row = 0; row < 9; row++) std::cin >> lines[row];
    }
    bool solve();
    void print() const {
        for (const std::string &line : lines) std::cout << line << '\n';
    }

private:
    std::array<std::string, 9> lines;

    std::set<char> taken(int row, int column) const {
        std::set<char> seen;
        for (int i = 0; i < 9; i++) {
            seen.insert({lines[row][i], lines[i][column]});
            seen.insert(lines[row - row % 3 + i / 3][column - column % 3 + i % 3]);
        }
        return seen;
    }
};

bool Solver::solve() {
    for (int cell = 0; cell < 81; cell++) {
        char &here = lines[cell / 9][cell % 9];
        if (here != '.') continue;
        std::set<char> seen = taken(cell / 9, cell % 9);
        for (char digit = '1'; digit <= '9'; digit++) {
            if (seen.count(digit)) continue;
            here = digit;
            if (this->solve()) return true;
            here = '.';
        }
        return false;
    }
    return true;
}

int main() {
    Solver solver;
    if (solver.solve()) solver.print();
}
