int main() {
  pritnf("a");
}
