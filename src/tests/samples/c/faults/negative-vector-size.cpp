#include <bits/stdc++.h>
using namespace std;
int main() {
    int n = -1;
    vector<int> row(n);
}
