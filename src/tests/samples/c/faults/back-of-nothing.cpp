#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> path;
    cout << path.back();
}
