#include <functional>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

class Colouring {
    vector<vector<int>> next = {{1, 2}, {0, 2, 3}, {0, 1}, {1}};
    vector<int> path;
    set<int> open = {0, 1, 2, 3};
    map<char, int> uses;
    string colours = "....";
    int found = 0;

    bool fits(int node, char colour) const {
        for (int other : next[node])
            if (colours[other] == colour) return false;
        return true;
    }

public:
    int solve(int node) {
        if (open.empty()) return ++found;
        open.erase(node);
        path.push_back(node);
        for (char colour : string("rgb")) {
            if (!fits(node, colour)) continue;
            colours[node] = colour;
            uses[colour]++;
            solve(node + 1);
            uses[colour]--;
            colours[node] = '.';
        }
        path.pop_back();
        open.insert(node);
        return found;
    }
};

int main() {
    Colouring colouring;
    int ways = colouring.solve(0), subsets = 0;
    vector<bool> chosen(3);
    function<void(int)> choose = [&](int at) {
        if (at == 3) { subsets++; return; }
        for (bool take : {false, true}) {
            chosen[at] = take;
            choose(at + 1);
        }
    };
    choose(0);
    cout << ways << " " << subsets << endl;
}
