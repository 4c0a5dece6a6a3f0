int main() {
  for (int i = 0; i < SIZE; i++) puts("");
}
