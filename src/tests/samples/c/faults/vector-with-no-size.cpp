#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<vector<int>> board;
    board[0][0] = 1;
}
