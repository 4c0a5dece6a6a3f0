int main() {
  int k = 0; cin > k;
}
