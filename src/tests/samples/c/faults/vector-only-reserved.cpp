#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> row;
    row.reserve(9);
    row[0] = 1;
}
