int main() {
  int n = 3; int v[n][n]; v[0][3] = 1;
}
