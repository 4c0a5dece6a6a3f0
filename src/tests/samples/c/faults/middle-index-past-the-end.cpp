int main() {
  int c[2][2][2] = {0}; return c[0][2][0];
}
