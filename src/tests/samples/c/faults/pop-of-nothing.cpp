#include <bits/stdc++.h>
using namespace std;
int main() {
    stack<int> path;
    path.pop();
}
