constexpr int square(int side) { return side * side; }
int cells[square(9)];
int main() {}
