int main() {
  for (double x = 0; x != 1.0; x += 0.1);
}
