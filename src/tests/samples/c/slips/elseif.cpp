int main() {
  if (1) {} elseif (2) {}
}
