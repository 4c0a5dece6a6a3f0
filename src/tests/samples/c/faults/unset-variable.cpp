int main() {
  int k, h = 0; if (h) k = 1; return k;
}
