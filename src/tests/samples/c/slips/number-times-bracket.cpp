int main() {
  int ys = 1; return 4(ys + 1);
}
