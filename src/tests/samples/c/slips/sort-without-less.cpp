#include <bits/stdc++.h>
using namespace std;
struct Cell { int row; };
int main() {
    vector<Cell> cells(2);
    sort(cells.begin(), cells.end());
}
