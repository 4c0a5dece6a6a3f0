#include <bits/stdc++.h>
using namespace std;
class Board { int size; };
int main() {
    Board board;
    board.size = 4;
}
