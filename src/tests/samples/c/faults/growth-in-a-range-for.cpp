#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> path = {1, 2};
    for (int cell : path) path.push_back(cell);
}
