int main() {
  puts("abc);
}
