#include <bits/stdc++.h>
using namespace std;
int main() {
    map<char, int> values;
    cout << values.at('a');
}
