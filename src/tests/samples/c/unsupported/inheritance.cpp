#include <bits/stdc++.h>
using namespace std;
class Board { int n; };
class Solver : public Board {};
int main() {
    Solver solver;
}
