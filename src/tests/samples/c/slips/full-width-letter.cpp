int main() {
  int h; ｈ = 0;
}
