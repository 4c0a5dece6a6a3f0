int main() {
  int n = 1; return *(char *)&n;
}
