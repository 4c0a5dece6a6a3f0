#include <bits/stdc++.h>
using namespace std;
int main() {
    unique_ptr<int> one;
}
