#include <bits/stdc++.h>
using namespace std;
int main() {
    string line = "53.";
    cout << line[4];
}
