#include <bits/stdc++.h>
using namespace std;

class Path {
public:
    Path() = default;
    Path(Path &&) = default;
    Path(const Path &) = default;
    explicit Path(vector<int> &&cells) : cells(move(cells)) {}
    [[nodiscard]] int first() const noexcept { Step step{cells[0]}; return step.cell; }
    auto begin() { return cells.begin(); }
    auto end() { return cells.end(); }
    static bool later(int a, int b)
    { return a > b; }
    int size()
        const { return cells.size(); }

private:
    struct Step { int cell; };
    vector<int> cells;
};
struct Mixed {
    size_t operator()(const pair<int, int> &cell) const { return hash<int>()(cell.first) * 9 + hash<int>{}(cell.second); }
};
namespace game { struct Clock { Clock(); int ticks; }; }
game::Clock::Clock() : ticks(7) {}
optional<pair<int, int>> firstEmpty(const string &cells) {
    if (cells.empty()) return {};
    if (cells[0] != '.') return nullopt;
    return make_pair(0, 1);
}
enum Colour : char { RED, GREEN };

int main() {
    Path none, path(vector<int>{4, 9, 2});
    sort(path.begin(), path.end(), &Path::later);
    for (int cell : path) cout << cell;
    cout << path.first() << none.size() << GREEN + 0 << '\n';

    map<int, int> counts{{1, 2}};
    if (auto it = counts.find(2); it != counts.end()) cout << "two";
    else if (int count = counts[1]) cout << count;
    else cout << "none";
    unordered_set<pair<int, int>, Mixed> seen = {{1, 2}};
    cout << seen.count({1, 2}) << Mixed()({1, 2}) << (--counts.end())->first << '\n';

    optional<vector<int>> row;
    cout << row.has_value() << !firstEmpty("") << (firstEmpty("5") == nullopt) << (firstEmpty(".") != nullopt);
    row = vector<int>{4};
    if (auto cell = firstEmpty(".")) cout << cell->second << (*cell).first << row.value()[0];
    row.reset();
    cout << row.value_or(vector<int>(2)).size() << (row ? "full" : "empty") << game::Clock().ticks << '\n';

    vector digits = {3, 1, 3, 2};
    vector board(2, vector(3, '.'));
    pair cell{1, 'a'};
    array order{2, 3, 3, 1};
    auto [least, most] = minmax_element(digits.begin(), digits.end());
    cout << *least << most - digits.begin() << board[1][2] << cell.second << empty(digits) << ("ab"s + "c").size() << (2s + 5ms).count() << '\n';
    cout << is_permutation(digits.begin(), digits.end(), order.begin()) << reduce(digits.begin(), digits.end());
    nth_element(digits.begin(), digits.begin() + 1, digits.end());
    cout << digits[1] << inner_product(order.begin(), order.end(), order.begin(), 0);
    flush(cout);
    endl(cout);
}
