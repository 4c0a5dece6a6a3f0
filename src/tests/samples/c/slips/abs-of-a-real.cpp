int main() {
  return abs(-2.7);
}
