int main() {
  if (1) {} else (2) {}
}
