int main() {
  for (;;) new int[100000];
}
