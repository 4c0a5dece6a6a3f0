int main() {
  const int n = 1; int &r = n;
}
