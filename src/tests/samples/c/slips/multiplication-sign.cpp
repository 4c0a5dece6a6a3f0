int main() {
  return 2 × 3;
}
