#include <bits/stdc++.h>
using namespace std;

struct Longer { bool operator()(const string &a, const string &b) const { return a.size() > b.size(); } };
pair<int, int> split(int cell) { return {cell / 9, cell % 9}; }
tuple<int, char, string> three() { return make_tuple(1, 'b', "c"); }

int main() {
    set<int> digits = {5, 1, 9, 5};
    auto [place, isNew] = digits.insert(3);
    cout << *place << isNew << digits.insert(3).second << digits.count(9) << digits.erase(9) << digits.erase(9) << '\n';
    for (auto it = digits.begin(); it != digits.end(); ++it) cout << *it;
    for (auto it = digits.rbegin(); it != digits.rend(); it++) cout << *it;
    cout << (digits.find(4) == digits.end()) << *digits.lower_bound(2) << *prev(digits.end()) << *next(digits.begin()) << '\n';
    set<int> other(digits), common;
    other.erase(other.begin());
    set_intersection(digits.begin(), digits.end(), other.begin(), other.end(), inserter(common, common.begin()));
    cout << (common == other) << (digits == other) << distance(common.begin(), common.end()) << '\n';
    multiset<char> letters = {'b', 'a', 'b'};
    set<string, Longer> words{"a", "ccc", "bb", "dd"};
    unordered_set<int> used[2];
    used[1].insert(7);
    cout << letters.count('b') << *words.begin() << words.size() << used[1].count(7) << used[0].empty() << '\n';

    map<string, vector<int>> named;
    named["b"].push_back(2);
    named.insert({"a", {1, 1}});
    named.emplace("c", vector<int>(3));
    for (const auto &[name, values] : named) cout << name << values.size();
    map<pair<int, int>, set<int>> blocks;
    blocks[{1, 2}].insert(4);
    blocks[make_pair(0, 5)];
    int &stable = *const_cast<int *>(&*blocks[{1, 2}].begin());
    unordered_map<int, int> counts;
    for (int v : {3, 1, 3}) counts[v]++;
    cout << blocks.begin()->first.second << blocks.size() << stable << counts[3] << counts.at(1) << counts.count(2) << '\n';

    auto cell = split(25);
    int row, column;
    tie(row, column) = cell;
    pair<int, int> zero;
    auto [number, letter, text] = three();
    cout << row << column << zero.first << (zero < cell) << (cell == make_pair(2, 7)) << number << letter << text << get<2>(three()) << '\n';

    array<array<int, 3>, 2> grid = {{{1, 2, 3}, {4, 5, 6}}}, saved = grid;
    array<bool, 4> flags{};
    grid[0].fill(9);
    grid.at(1).back() = 0;
    for (auto &line : grid) for (int v : line) cout << v;
    cout << saved[0][0] << (grid == saved) << flags.size() << flags[3] << accumulate(saved[1].begin(), saved[1].end(), 0) << '\n';

    bitset<9> free, taken(5);
    free.set().reset(1);
    free &= ~taken;
    free[8] = 0;
    cout << free << free.count() << free.test(3) << (free << 2).to_ulong() << (free | taken).none() << taken.any() << '\n';

    stack<pair<int, int>> path;
    queue<int> waiting;
    deque<int> both = {2, 1};
    list<int> linked = {3, 1, 2, 1};
    priority_queue<int> largest;
    priority_queue<pair<int, char>, vector<pair<int, char>>, greater<pair<int, char>>> least;
    for (int v : {4, 8, 2, 6}) { path.emplace(v, -v); waiting.push(v); largest.push(v); least.push({v, 'a' + v}); both.push_front(v); }
    while (!path.empty()) {
        cout << path.top().second << waiting.front() << waiting.back() << largest.top() << least.top().second << both[1] << ' ';
        path.pop(); waiting.pop(); largest.pop(); least.pop(); both.pop_front();
    }
    linked.remove(1);
    linked.push_front(7);
    linked.sort();
    for (int v : linked) cout << v;
    cout << both.size() << '\n';
}
