int main() {
  int h = 0；
}
