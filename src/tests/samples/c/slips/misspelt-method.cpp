#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> row;
    row.pushback(1);
}
