int main() {
  int ys = 1; return 4ys;
}
