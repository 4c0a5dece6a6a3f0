int main() {
  struct { int x, y; } p[2]; return p[1].y;
}
