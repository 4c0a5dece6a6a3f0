#include <stdio.h>
typedef enum { false, true } bool;
bool f(int x) { return x; }
int main() { printf("%d %d\n", f(5), true); }
