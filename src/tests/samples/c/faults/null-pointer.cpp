int main() {
  int *p = NULL; *p = 1;
}
