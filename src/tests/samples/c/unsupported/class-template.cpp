#include <bits/stdc++.h>
using namespace std;
template <class T> struct Grid { T cell; };
int main() {
    Grid<int> grid;
}
