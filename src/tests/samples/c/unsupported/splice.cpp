#include <bits/stdc++.h>
using namespace std;
int main() {
    list<int> a, b;
    a.splice(a.end(), b);
}
