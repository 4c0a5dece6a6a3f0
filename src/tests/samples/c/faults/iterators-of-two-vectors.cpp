#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> a(3), b(3);
    sort(a.begin(), b.end());
}
