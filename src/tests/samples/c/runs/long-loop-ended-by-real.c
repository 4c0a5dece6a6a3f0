#define N 20000000
int g;
int main() {
  for (double x = 0; x != N; x += 1);
}
