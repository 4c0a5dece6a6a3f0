int main() {
  int h = 0
  h++;
}
