int main() {
  char s[99]; for (int i = 0;; i++) sprintf(s, "%d", i);
}
