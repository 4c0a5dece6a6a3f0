#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<string> lines;
    while (true) lines.push_back(string(1000, '.'));
}
