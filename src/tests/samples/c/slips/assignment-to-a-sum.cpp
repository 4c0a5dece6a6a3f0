int main() {
  int i = 0; if (i + 1 = 2);
}
