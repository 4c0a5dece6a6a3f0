#define N 20000000
int g;
int main() {
  for (int i = 0, *p = &i; i < N;) ++*p;
}
