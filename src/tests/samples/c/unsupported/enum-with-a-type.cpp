int main() {
  enum C : char { R };
}
