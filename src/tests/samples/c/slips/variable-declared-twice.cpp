int main() {
  int i; int i;
}
