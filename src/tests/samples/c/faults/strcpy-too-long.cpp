int main() {
  char s[3]; strcpy(s, "abc");
}
