#include <bits/stdc++.h>
using namespace std;
struct Board { void solve(); };
void Board::slove() {}
int main() {
    Board board;
}
