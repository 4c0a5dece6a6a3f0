int main() {
  for (int i = 0; i < 2; i++);
  return i;
}
