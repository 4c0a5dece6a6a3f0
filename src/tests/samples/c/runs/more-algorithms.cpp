#include <bits/stdc++.h>
using namespace std;

void show(const vector<int> &row) {
  for (int value : row) cout << value << ' ';
  cout << endl;
}

int main() {
  const vector<int> a{1, 2, 2, 3, 6, 7, 9}, b{2, 3, 5};
  auto is_third = [](int value) { return value % 3 == 0; };
  vector<int> v = a, w = a, out;
  cout << partition(v.begin(), v.end(), is_third) - v.begin() << stable_partition(w.begin(), w.end(), is_third) - w.begin() << endl;
  show(v);
  show(w);
  merge(a.begin(), a.end(), b.begin(), b.end(), back_inserter(out));
  set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), back_inserter(out));
  reverse_copy(b.begin(), b.end(), back_inserter(out));
  rotate_copy(b.begin(), b.begin() + 1, b.end(), back_inserter(out));
  unique_copy(a.begin(), a.end(), back_inserter(out));
  remove_copy(a.begin(), a.end(), back_inserter(out), 2);
  remove_copy_if(a.begin(), a.end(), back_inserter(out), is_third);
  adjacent_difference(a.begin(), a.end(), back_inserter(out));
  copy_backward(out.begin(), out.begin() + 3, out.begin() + 4);
  show(out);
  auto [low, high] = equal_range(a.begin(), a.end(), 2);
  cout << high - low << *search(a.begin(), a.end(), b.begin(), b.begin() + 2) << (search(b.begin(), b.end(), a.begin(), a.end()) == b.end())
       << *find_first_of(a.begin(), a.end(), b.begin(), b.end()) << *mismatch(b.begin(), b.end(), a.begin() + 2).first
       << *adjacent_find(a.begin(), a.end(), [](int x, int y) { return y - x > 2; }) << minmax(4, 1).first << endl;
  cout << exchange(v[0], 0) << ' ' << accumulate(a.begin(), a.end(), 0, bit_or<int>()) << ' ' << accumulate(b.begin(), b.end(), 7, bit_and<int>())
       << ' ' << accumulate(b.begin(), b.end(), 0, minus<int>()) << endl;

  vector<bool> marks(4);
  bitset<4> bits;
  marks[1].flip();
  marks.flip();
  bits[2].flip();
  map<int, int> ages;
  ages.insert_or_assign(1, 2);
  ages.insert_or_assign(1, 3);
  list<int> runs{1, 1, 2};
  runs.unique();
  stack<int> one, other;
  one.push(1);
  pair<int, int> p{1, 2}, q{3, 4};
  p.swap(q);
  auto maybe = make_optional(p);
  maybe.emplace(5, 6);
  mt19937 engine(1);
  engine.discard(3);
  cout << marks[0] << marks[1] << bits << ages.equal_range(1).first->second << runs.size() << (one == other) << q.first << maybe->second
       << ' ' << engine() << endl;

  string text = "abc";
  char start[3] = {};
  text.replace(text.begin(), text.begin() + 1, "zz").insert(1, "xyw", 2).copy(start, 2, 1);
  stringstream line("x");
  int number;
  line >> number;
  cout << text << start << text.assign("hello", 3) << (line.rdstate() == ios::failbit) << ' ' << stoull("18446744073709551615") << endl;
}
