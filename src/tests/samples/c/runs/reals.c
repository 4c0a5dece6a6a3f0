#include <math.h>
#include <stdio.h>
#include <time.h>

int main() {
  int n = 16, b = (int)sqrt(n), c = sqrt((double)n);
  float f = 1 / 3.0f;
  double t = (double)(clock() - clock()) / CLOCKS_PER_SEC;
  printf("%d %d %f %.10f %d %d %g\n", b, c, f, f, (int)pow(2, 9), (int)ceil(7 / 3.0),
         fmax(1, 2) + fmin(1, 2) + floorf(1.5) + powf(2, 2) + fabsf(-1));
}
