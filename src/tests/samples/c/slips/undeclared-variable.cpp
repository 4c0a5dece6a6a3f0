int main() {
  total = 1;
}
