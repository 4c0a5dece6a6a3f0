int main() {
  return sinh(1);
}
