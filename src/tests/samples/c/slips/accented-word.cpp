int main() {
  int v = 1 Rië;
}
