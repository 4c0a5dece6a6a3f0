int main() {
  int x; return (int)&x;
}
