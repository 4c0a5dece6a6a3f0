int main() {
  for (;;); break;
}
