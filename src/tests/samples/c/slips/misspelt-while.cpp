int main() {
  whlie (1) { }
}
