int main() {
  char s[4]; s[0] = 65; puts(s);
}
