int main() {
  int h;　h = 0;
}
