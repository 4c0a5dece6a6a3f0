#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<vector<int>> board(9, vector<int>(9));
    int column = 9;
    board[8][column] = 1;
}
