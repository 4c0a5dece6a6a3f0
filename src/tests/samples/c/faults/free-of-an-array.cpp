int main() {
  int a[2]; free(a);
}
