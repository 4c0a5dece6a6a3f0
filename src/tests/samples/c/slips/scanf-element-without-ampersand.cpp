int main() {
  char s[9]; int a[2]; scanf("%s %d", s, a[1]);
}
