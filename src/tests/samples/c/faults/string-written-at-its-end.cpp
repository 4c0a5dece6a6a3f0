#include <bits/stdc++.h>
using namespace std;
int main() {
    string line;
    line[0] = '5';
}
