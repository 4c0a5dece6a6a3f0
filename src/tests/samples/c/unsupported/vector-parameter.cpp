void f(vector<vector<int>> &board) {}
int main() {}
