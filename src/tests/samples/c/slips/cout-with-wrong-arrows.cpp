int main() {
  cout >> 1;
}
