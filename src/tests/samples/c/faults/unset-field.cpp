#include <bits/stdc++.h>
using namespace std;
struct Board { int size; Board() {} };
int main() {
    Board board;
    cout << board.size;
}
