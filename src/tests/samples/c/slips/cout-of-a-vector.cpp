#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> row(9);
    cout << row;
}
