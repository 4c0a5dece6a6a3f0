#include <stdio.h>

int main() {
  printf(
      "[%5.2f][%-4d][%04d][%x][%X][%o][%c][%%][%e][%g][%5s][%-5s][%.2s][%+d][% "
      "d][%ld][%lld][%llu][%zu][%hd][%hhd][%*d][%#x][%i][%lf][%.0f][%u][%Lf]\n",
      3.14159, 3, 42, 255, 255, 8, 65, 12345.678, 0.0001, "a", "b", "xyz", 3, 4, 5L, 6LL, 7ULL, sizeof(int),
      (short)3, (char)4, 3, 1, 255, 9, 2.5, 2.5, -1, 1.5L);
}
