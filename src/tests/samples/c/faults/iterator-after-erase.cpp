#include <bits/stdc++.h>
using namespace std;
int main() {
    set<int> left = {1, 2, 3};
    for (auto it = left.begin(); it != left.end(); ++it) left.erase(it);
}
