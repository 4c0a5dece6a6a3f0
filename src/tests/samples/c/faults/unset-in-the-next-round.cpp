int main() {
  for (int j = 0; j < 2; j++) { int v; if (j) return v; v = 1; }
}
