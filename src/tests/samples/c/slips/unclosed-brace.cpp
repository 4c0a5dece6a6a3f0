int main() {
  for (;;) {
    break;
}
