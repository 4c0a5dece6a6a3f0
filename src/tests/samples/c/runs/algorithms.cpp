#include <algorithm>
#include <functional>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

struct Choice { int cell, count; };
bool fewer(const Choice &a, const Choice &b) { return a.count < b.count; }
void show(const vector<int> &v) { for_each(v.begin(), v.end(), [](int x) { cout << x << ' '; }); cout << '\n'; }
class Ranker {
    int pivot = 4;
public:
    int above(const vector<int> &v) { return count_if(v.begin(), v.end(), [this](int x) { return x > pivot; }); }
};

int main() {
    vector<int> v(9);
    iota(v.begin(), v.end(), 1);
    rotate(v.begin(), v.begin() + 3, v.end());
    show(v);
    cout << *min_element(v.begin(), v.end()) << max_element(v.begin(), v.end()) - v.begin() << Ranker().above(v) << '\n';
    int wanted = 7, calls = 0;
    auto isWanted = [&](int x) { calls++; return x == wanted; };
    auto wasWanted = [=](int x) { return x == wanted; };
    wanted = 8;
    cout << *find_if(v.begin(), v.end(), isWanted) << *find_if(v.begin(), v.end(), wasWanted) << calls << '\n';
    cout << all_of(v.begin(), v.end(), [](int x) { return x > 0; }) << any_of(v.begin(), v.end(), wasWanted) << (find(v.begin(), v.end(), 0) == v.end()) << '\n';
    sort(v.begin(), v.end(), greater<int>());
    show(v);
    sort(v.rbegin(), v.rend(), [](auto a, auto b) { return a > b; });
    cout << binary_search(v.begin(), v.end(), 4) << *lower_bound(v.begin(), v.end(), 4) << *upper_bound(v.begin(), v.end(), 4) << is_sorted(v.begin(), v.end()) << '\n';
    v.erase(remove_if(v.begin(), v.end(), [](int x) { return x % 3 == 0; }), v.end());
    vector<int> halves;
    transform(v.begin(), v.end(), back_inserter(halves), [](int x) { return x / 3; });
    halves.erase(unique(halves.begin(), halves.end()), halves.end());
    do show(halves); while (next_permutation(halves.begin(), halves.end()));
    cout << accumulate(v.begin(), v.end(), 1LL, multiplies<long long>()) << ' ' << accumulate(v.begin(), v.end(), 0.5) << '\n';

    int plain[5] = {4, 2, 5, 1, 3}, board[2][5];
    sort(plain, plain + 5);
    copy(begin(plain), end(plain), board[0]);
    fill_n(board[1], 5, 7);
    swap(board[0], board[1]);
    cout << board[1][4] << count(board[0], board[0] + 5, 7) << equal(plain, plain + 5, board[1]) << size(plain) << '\n';
    cout << min({3, 1, 2}) << max<int>(2, 5) << __gcd(12, 18) << lcm(4, 6) << clamp(12, 1, 9) << '\n';

    vector<Choice> choices;
    for (int cell = 0; cell < 60; cell++) choices.push_back({cell, cell * 7 % 5});
    vector<Choice> steady = choices;
    sort(choices.begin(), choices.end(), fewer);
    stable_sort(steady.begin(), steady.end(), fewer);
    for (int i = 0; i < 60; i++) cout << choices[i].cell << '/' << steady[i].cell << ' ';

    function<int(int)> factorial = [&](int n) { return n < 2 ? 1 : n * factorial(n - 1); };
    auto fibonacci = [](auto &&self, int n) -> int { return n < 2 ? n : self(self, n - 1) + self(self, n - 2); };
    cout << '\n' << factorial(5) << ' ' << fibonacci(fibonacci, 10) << '\n';
}
