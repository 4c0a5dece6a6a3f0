int main() {
  int xs = 0; return XS;
}
