#include <bits/stdc++.h>
using namespace std;
struct Board { void show() {} };
int main() {
    Board::show();
}
