#define N 16;
int main() {
  for (int i = 0; i < N; i++) puts("");
}
