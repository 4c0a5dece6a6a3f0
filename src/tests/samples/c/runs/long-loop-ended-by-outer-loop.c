#define N 20000000
int g;
int main() {
  for (int i = 0; i < N; i++) while (g) i + 1;
}
