#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> left = {1, 2};
    left.erase(find(left.begin(), left.end(), 3));
}
