int main() {
  int x = 0; ++x += 1;
}
