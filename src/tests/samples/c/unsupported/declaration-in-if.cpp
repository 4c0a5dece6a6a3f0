int main() {
  if (int k = 1) return k;
}
