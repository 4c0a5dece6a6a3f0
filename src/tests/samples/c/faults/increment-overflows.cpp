int main() {
  int n = 2147483647; n++;
}
