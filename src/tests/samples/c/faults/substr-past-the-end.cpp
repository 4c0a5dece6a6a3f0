#include <bits/stdc++.h>
using namespace std;
int main() {
    string line = "53.";
    cout << line.substr(4, 1);
}
