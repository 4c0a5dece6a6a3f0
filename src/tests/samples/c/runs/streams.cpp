// References, overloads, default arguments, new, cout and cin.
#include <iostream>
#include <iomanip>
#include <algorithm>
#include <cstdlib>
using namespace std;

const int B = 2, N = B * B;
struct Cell { int value; bool fixed; };
using Board = int[N][N];
int counts[N];

void show(int n) { cout << "int " << n << endl; }
void show(double x) { cout << "double " << x << endl; }
void show(const char *text, int times = 2);
void show(const Cell &cell) { std::cout << "cell " << cell.value << ' ' << cell.fixed << std::endl; }
int &counter(int i) { return counts[i]; }
void next(int &row, int &column) { if (++column == N) column = 0, row++; }
int corner(Board &board) { return board[N - 1][N - 1]; }
int larger(const int &a, const int &b) { return a > b ? a : b; }
Cell made(int value) { return {value, true}; }
int order(int n) { cout << n; return n; }
void three(int, int, int) { cout << '\n'; }

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  show(1); show('a'); show(2.5f); show("ab"); show(made(4));
  Board board = {};
  int side = 3, sized[side][side] = {0};
  show(sized[2][2]);
  int row(0), column{0}, total = 0;
  while (row < N) { board[row][column] = row * N + column; next(row, column); }
  swap(board[0], board[3]); swap(board[3][3], total); std::swap(row, column);
  for (auto &line : board) { for (int value : line) cout << setw(3) << value; cout << "\n"; }
  counter(2) = 5; counter(2)++;
  auto &alias = counts[2]; alias *= 2;
  cout << corner(board) << ' ' << counts[2] << ' ' << larger(total, 2 + 5) << ' ' << min(row, column) << max(1.5, 0.5) << abs(-3) << endl;
  cout << setfill('0') << setw(4) << 7 << left << setfill('.') << setw(4) << "ab" << right << '|' << hex << uppercase << 255 << dec << endl;
  cout << 1.0 / 3 << ' ' << fixed << setprecision(2) << 2.0 / 3 << ' ' << (1 < 2) << boolalpha << ' ' << (1 < 2) << ' ' << char('A' + 1) << static_cast<int>('A') << endl;
  int **grid = new int *[N];
  for (int i = 0; i < N; i++) grid[i] = new int[N]();
  Cell *cell = new Cell{3, false}; int *one = new int(8);
  fill(grid[1], grid[1] + N, 6);
  cout << grid[0][0] + grid[1][3] + cell->value + *one << endl;
  for (int i = 0; i < N; i++) delete[] grid[i];
  delete[] grid; delete cell; delete one;
  three(order(1), order(2), order(3));

  int a, b; char comma, word[10], letter, line[30]; double real;
  cin >> a >> comma >> b >> word >> letter >> real;
  cout << a << comma << b << word << letter << real << endl;
  while (cin >> a) cout << a << ';';
  cin.clear(); cin.ignore(100, '\n'); cin.getline(line, 30);
  cout << line << char(cin.get()) << char(cin.peek()) << endl;
  while (cin.get(letter)) total++;
  if (!cin and cin.eof()) cout << total << flush;
}

void show(const char *text, int times) { while (times--) cout << text; cout << endl; }
