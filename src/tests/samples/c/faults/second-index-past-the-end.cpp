int a[4][4];
int main() {
  return a[0][4];
}
