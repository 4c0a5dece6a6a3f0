int main() {
  char *s = "abc"; s[0] = 65;
}
