int main() {
  while (1) puts("again");
}
