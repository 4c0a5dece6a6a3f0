void h() {}
int main() {
  int h = 1; h();
}
