int main() {
  for (int j = 0, k = 0; k < 4; j = (j + 1) % 9);
}
