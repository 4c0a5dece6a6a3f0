#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> row;
    int n = row.size;
}
