int main() {
  int k; cin >> &k;
}
