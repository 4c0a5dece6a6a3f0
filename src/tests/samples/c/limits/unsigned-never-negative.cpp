int main() {
  for (unsigned i = 9; i >= 0; i--);
}
