#include <bits/stdc++.h>
using namespace std;
struct Row { int *cells; ~Row() { delete cells; } };
int main() {
    vector<Row> rows;
}
