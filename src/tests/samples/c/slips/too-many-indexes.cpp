int x[4];
int main() {
  return x[0][0];
}
