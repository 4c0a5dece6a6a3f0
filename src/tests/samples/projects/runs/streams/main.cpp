#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

struct Cell {
  int y, x;
  friend istream &operator>>(istream &in, Cell &cell) { return in >> cell.y >> cell.x; }
};

ostream &operator<<(ostream &out, const Cell &cell) {
  out << '(' << cell.y << ", " << cell.x << ')';
  return out;
}

class Log {
  ofstream file;
  int lines = 0;

public:
  Log(const string &name) : file(name, ios::app) {}
  void add(const string &line) { file << ++lines << ' ' << line << endl; }
};

ifstream in;

void state(istream &stream) { cout << stream.good() << stream.eof() << stream.fail() << bool(stream) << ' '; }

void show(const char *name, ostream &out = cout) {
  ifstream file(name);
  out << file.rdbuf() << "|\n";
}

int sum(istream *from) {
  int all = 0;
  for (int next; *from >> next;) all += next;
  return all;
}

int main() {
  in.open("rows.csv", ios::in);
  vector<vector<int>> rows;
  for (string line; getline(in, line);) {
    stringstream parts(line);
    rows.emplace_back();
    for (string part; getline(parts, part, ',');) rows.back().push_back(stoi(part));
    state(parts);
  }
  cout << rows.size() << ' ' << rows[1][2] << ' ' << in.tellg() << '\n';
  in.clear();
  in.seekg(-3, in.end);
  cout << in.tellg() << ' ' << char(in.peek()) << char(in.get());
  in.unget();
  char letter, four[5] = "";
  while (in >> noskipws >> letter) cout << int(letter) << ' ';
  in.close();
  in.open(string("absent") + ".txt");
  cout << in.is_open() << !in << '\n';

  stringstream both;
  both << hex << 255 << ' ' << Cell{1, 2} << " 3 4";
  string word;
  Cell cell;
  both >> word;
  both.ignore(99, ')');
  both >> dec >> cell;
  cout << 255 << word << cell << both.str() << '\n';
  both << "lost";
  both.str("7 8");
  cout << sum(&both) << ' ';
  both.clear();
  cout << sum(&both) << ' ';
  both = stringstream("5 6");
  cout << sum(&both) << '\n';

  ostringstream over("abcdef"), after("abc", ios::ate);
  over << setw(3) << setfill('0') << 7;
  after << fixed << setprecision(1) << 2.25;
  cout << over.str() << ' ' << after.str().size() << ' ' << over.tellp() << ' ' << 2.25 << '\n';

  Log log = Log("log.txt");
  ofstream unopened;
  unopened << 1;
  log.add("first");
  log.add(to_string(unopened.fail()));
  show("log.txt");

  fstream file("both.bin", ios::in | ios::out | ios::trunc | ios::binary);
  Cell back;
  file.write((char *)&cell, sizeof cell).write("xyz", 3);
  file.seekg(0);
  file.read(reinterpret_cast<char *>(&back), sizeof back).read(four, 4);
  cout << back << four << file.gcount();
  state(file);

  ofstream out("out.txt");
  ostream &chosen = rows.empty() ? cout : out;
  chosen << cell << endl;
  streambuf *screen = cout.rdbuf(out.rdbuf());
  cout << "redirected" << endl;
  cout.rdbuf(screen);
  out.close();
  show("out.txt");
  ostream *pointer = &cout;
  *pointer << "done\n";
}
