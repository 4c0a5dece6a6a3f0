#include <stdio.h>
int try(int n) { return n ? try(n - 1) + 1 : 0; }
void set(int a) { printf("%d\n", a); }
void shuffle(int *a) { a[0] = 1; }
void swap(int *a, int *b) {
  int t = *a;
  *a = *b;
  *b = t;
}
int fill(int a, int b, int c) { return a + b + c; }
void sort(void) {}
int delete(int x) { return x; }
int new(int x) { return x; }
int remove_(void) { return 0; }
int getline_() { return 1; }
int round(int x) { return x + 1; }
int abs(int x) { return 42; }
int main() {
  int a[2] = {0, 5};
  shuffle(a);
  swap(a, a + 1);
  sort();
  set(try(3) + fill(1, 2, 3) + delete(1) + new(2) + a[0]);
  set(round(2));
}
