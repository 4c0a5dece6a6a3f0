int main() {
  int (*f)(int);
}
