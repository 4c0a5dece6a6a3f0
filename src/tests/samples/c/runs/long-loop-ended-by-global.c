#define N 20000000
int g;
int main() {
  while (g < N) g++;
}
