int main() {
  if (1) puts("a"); puts("b"); else;
}
