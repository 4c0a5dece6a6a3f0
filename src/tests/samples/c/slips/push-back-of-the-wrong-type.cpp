#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<vector<int>> board;
    board.push_back(1);
}
