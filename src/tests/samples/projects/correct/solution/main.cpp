class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) { solve(board); }

private:
    bool fits(vector<vector<char>>& board, int y, int x, char digit) {
        for (int k = 0; k < 9; k++)
            if (board[y][k] == digit || board[k][x] == digit || board[y / 3 * 3 + k / 3][x / 3 * 3 + k % 3] == digit)
                return false;
        return true;
    }

    bool solve(vector<vector<char>>& board) {
        for (int y = 0; y < 9; y++)
            for (int x = 0; x < 9; x++)
                if (board[y][x] == '.') {
                    for (char digit = '1'; digit <= '9'; digit++)
                        if (fits(board, y, x, digit)) {
                            board[y][x] = digit;
                            if (solve(board)) return true;
                            board[y][x] = '.';
                        }
                    return false;
                }
        return true;
    }
};
