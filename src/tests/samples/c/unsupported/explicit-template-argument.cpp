int main() {
  return max<int>(1, 5);
}
