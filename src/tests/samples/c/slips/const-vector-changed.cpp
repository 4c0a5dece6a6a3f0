#include <bits/stdc++.h>
using namespace std;
int main() {
    const vector<int> row(9);
    row.clear();
}
