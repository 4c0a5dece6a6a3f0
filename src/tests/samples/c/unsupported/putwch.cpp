int main() {
  _putwch(1);
}
