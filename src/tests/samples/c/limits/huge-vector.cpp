#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<vector<int>> table(100000, vector<int>(100000));
}
