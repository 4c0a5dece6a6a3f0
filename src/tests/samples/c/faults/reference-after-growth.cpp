#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> path = {1};
    int &first = path[0];
    path.push_back(2);
    cout << first;
}
