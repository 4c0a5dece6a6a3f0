int main() {
  int square(int x) { return x * x; }
}
