int main() {
  for (int i = 0;; i++) printf("%100000d", i);
}
