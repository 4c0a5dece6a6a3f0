int main() {
  int n = 1; return n ー 1;
}
