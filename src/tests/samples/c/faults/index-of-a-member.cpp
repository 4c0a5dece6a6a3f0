int main() {
  struct { int row[2], next; } s = {0}; return s.row[2];
}
