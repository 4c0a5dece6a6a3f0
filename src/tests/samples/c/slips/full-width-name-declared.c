int main() {
  int ｈ = 1;
  return h;
}
