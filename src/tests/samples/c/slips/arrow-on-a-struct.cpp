int main() {
  struct { int x; } p; p->x = 1;
}
