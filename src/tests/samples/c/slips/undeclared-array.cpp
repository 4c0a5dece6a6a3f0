int main() {
  m[0][0] = 1;
}
