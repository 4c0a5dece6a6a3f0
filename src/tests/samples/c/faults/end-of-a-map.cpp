#include <bits/stdc++.h>
using namespace std;
int main() {
    map<int, int> counts;
    cout << counts.find(3)->second;
}
