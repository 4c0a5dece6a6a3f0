#define N 20000000
int g;
int main() {
  for (unsigned i = 0; i >= 0; i++) if (i == N) break;
}
