int main() {
  double d; scanf("%f", &d);
}
