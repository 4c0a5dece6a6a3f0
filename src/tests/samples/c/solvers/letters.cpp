// 16×16 を、行の入れ替えと数字の付け替えで作る
#include <stdio.h>
#include <stdlib.h>
#include <iostream>
#define SIZE 16
#define rep(i, n) for (int i = 0; i < (n); i++)
#define SWAP(a, b) (a ^= b ^= a ^= b)
char 盤面[SIZE][SIZE + 1];
static const char *罫線[] = {"┏", "━", "┓"};

void shuffle(char (&values)[SIZE + 1]) {
  rep(i, SIZE) {
    int j = rand() % SIZE;
    char a = values[i], b = values[j];
    if (a != b) SWAP(a, b);
    values[i] = a, values[j] = b;
  }
}
int main(int argc, char **argv) {
  char symbols[] = "0123456789ABCDEF";
  srand(argc > 1 ? atoi(argv[1]) : 2024u);
  shuffle(symbols);
  rep(y, SIZE) rep(x, SIZE) 盤面[y][x] = symbols[(y % 4 * 4 + (y >> 2) + x) & 15];
  rep(band, 4) std::swap(盤面[4 * band], 盤面[4 * band + 1 + rand() % 3]);
  std::cout << 罫線[0];
  rep(x, SIZE) std::cout << 罫線[1];
  std::cout << 罫線[2] << std::endl;
  for (auto &row : 盤面) std::cout << "┃" << row << "┃\n";
  printf("%c は %d 番目です。\n", **盤面, **盤面 >= 'A' ? **盤面 - 'A' + 11 : **盤面 - 47);
  return (0);
}
