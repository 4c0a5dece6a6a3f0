#include <bits/stdc++.h>
using namespace std;
int main() {
    auto [row, column, value] = make_pair(1, 2);
}
