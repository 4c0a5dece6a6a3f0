/* No search: a pattern, whose rows and columns are swapped inside their bands. */
#include <cstdio>
#include <cstdlib>
#include <ctime>
int s[16][16];
void swapRows(int p, int q) {
  for (int c = 0; c < 16; c++) { int t = s[p][c]; s[p][c] = s[q][c]; s[q][c] = t; }
}
void swapCols(int p, int q) {
  for (int r = 0; r < 16; r++) { int t = s[r][p]; s[r][p] = s[r][q]; s[r][q] = t; }
}
int main() {
  srand(time(NULL));
  for (int r = 0; r < 16; r++)
    for (int c = 0; c < 16; c++)
      s[r][c] = (r % 4 * 4 + r / 3 + c) % 16 + 1; /* slip */
  for (int k = 0; k < 30; k++) {
    int band = rand() % 4 * 4;
    swapRows(band + rand() % 4, band + rand() % 4);
    band = rand() % 4 * 4;
    swapCols(band + rand() % 4, band + rand() % 4);
  }
  for (int r = 0; r < 16; r++) {
    for (int c = 0; c < 16; c++) printf("%3d", s[r][c]);
    printf("\n");
  }
}
