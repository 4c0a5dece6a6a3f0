int a[4][4];
int main() {
  a[0] = 1;
}
