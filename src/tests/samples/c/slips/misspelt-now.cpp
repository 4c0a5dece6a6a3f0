#include <bits/stdc++.h>
using namespace std;
int main() {
    auto start = chrono::steady_clock::nwo();
}
