#include <algorithm>
#include <cstdio>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const string LINE = "+---+";
string twice(const string &s) { return s + s; }
void blank(string s) { s[0] = '_'; }

int main() {
    string none, dots(3, '.'), name = "sudoku", other("solver"), part(name, 2, 3);
    cout << '[' << none << ']' << dots << name << other << part << LINE << twice("ab") << '\n';
    blank(name);
    name += ' ';
    name += other + "!" + '?';
    name = "<" + name + '>' + to_string(42) + to_string(-1.5) + to_string('a');
    name[1] = 'S';
    cout << name << name.size() << name.length() << (int)name[name.size()] << '\n';
    cout << name.substr(1, 6) << name.substr(17) << name.find('o') << name.find("sol") << name.rfind('o') << '\n';
    cout << (name.find('z') == string::npos) << name.find_first_of("0123456789") << name.find_last_not_of("079") << '\n';
    cout << (other == "solver") << ("solver" != other) << (other < "t") << (other > name) << other.compare("solver") << '\n';
    other.insert(0, "re").erase(4, 1).replace(0, 1, "RR").append(2, '-');
    other.push_back('x');
    other.pop_back();
    other.erase(other.begin());
    other.insert(other.end(), 'y');
    cout << other << other.front() << other.back() << other.at(1) << other.empty() << '\n';
    cout << stoi("  -12x") + stol("7") + stoi("ff", nullptr, 16) << ' ' << stod("2.5") << '\n';
    printf("%s %d\n", other.c_str(), (int)other.size());
    cout << setw(6) << dots << '|' << left << setw(5) << part << "|\n";
    for (char &c : dots) c = 'q';
    transform(part.begin(), part.end(), part.begin(), ::toupper);
    reverse(part.begin(), part.end());
    other.erase(remove(other.begin(), other.end(), '-'), other.end());
    none = 'c';
    none += none;
    cout << dots << part << other << none << string(other.rbegin(), other.rend()) << string(2, '=') << '\n';
    vector<string> rows = {"53.", "6..", ".98"};
    rows[1][1] = '7';
    sort(rows.begin(), rows.end());
    string plain[2] = {"a", "bc"};
    char letters[] = "xyz";
    string made = letters;
    for (auto row : rows) cout << row << plain[row[0] == '.'] << (row.size() > 2 ? made : "no") << '\n';
    made.clear();
    made.resize(2, 'k');
    cout << made << (getline(cin, made) ? "line" : "end") << made << '\n';
}
