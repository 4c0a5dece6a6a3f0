#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> numbers(400000);
    iota(numbers.begin(), numbers.end(), 0);
    set<int> sorted(numbers.rbegin(), numbers.rend());
}
