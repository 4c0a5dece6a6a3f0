int main() {
  for (int k = 0, k < 4, k++);
}
