//! Seeded programs that do one thing after another to containers, and print what g++'s build prints.

use crate::c_against_gcc::{Generator, assert_same_output};

const BEGINNING: &str = r#"#include <bits/stdc++.h>
using namespace std;
typedef vector<int> Row;
struct Box {
    Row row;
    string name = "box";
    pair<int, string> tag;
    int sum() const { return accumulate(row.begin(), row.end(), 0); }
};
Row kept = {3, 1, 2};
mt19937 dice(1);
int at(size_t n, size_t size) { return n % size; }
Row reversed(Row row) { reverse(row.begin(), row.end()); return row; }
Box renamed(Box box, const string &name) { box.name += name.substr(0, 2); box.row.push_back(1); return box; }
void show(const Row &row) { for (int v : row) cout << v << ','; cout << ';'; }
void show(const Box &box) { show(box.row); cout << box.name << box.tag.first << box.tag.second; }
"#;

const VARIABLES: &str = r#"Row a = {5, 8}, b(3, 4); vector<Row> grid(2, a); string s = "53.7", t;
Box box; vector<Box> boxes(1); set<int> seen; multiset<int> many; map<string, Row> named;
deque<int> ends; list<int> chain; priority_queue<pair<int, string>> heap; bitset<12> bits;
array<Row, 2> both; tuple<int, string, Row> trio;
"#;

const SHOWING: &str = r#"show(a); show(b); show(kept); for (auto &row : grid) show(row); cout << s << '|' << t << '|';
show(box); for (auto &one : boxes) show(one); show(Row(seen.begin(), seen.end())); show(Row(many.rbegin(), many.rend()));
for (auto &[name, row] : named) cout << name, show(row);
show(Row(ends.begin(), ends.end())); show(Row(chain.begin(), chain.end())); show(both[0]); show(both[1]);
cout << heap.size() << bits << get<1>(trio) << endl;
"#;

/// `N` is a number, `C` a character, `S` a string, `R` a row, and `P` a row that can be changed.
const NUMBERS: &[&str] = &[
    "0",
    "1",
    "7",
    "12",
    "(int)R.size()",
    "(int)S.size()",
    "box.sum() % 50",
    "(int)seen.count(N)",
    "(int)many.count(N)",
    "(int)(S.find(C) + 1)",
    "(int)(S.rfind(S) + 1)",
    "(int)(S.find_first_not_of(S) + 1)",
    "int(R < R)",
    "int(R == R)",
    "int(S >= S)",
    "(int)bits.count()",
    "(int)count(a.begin(), a.end(), N)",
    "(int)distance(seen.begin(), seen.upper_bound(N))",
    "(b.empty() ? 2 : b[at(N, b.size())] % 50)",
    "int(make_pair(N, S) < make_pair(N, S))",
    "(heap.empty() ? 0 : heap.top().first)",
    "(int)(max_element(b.begin(), b.end()) - b.begin())",
    "(int)named.count(S)",
    "min({N, N, 9})",
];
const CHARACTERS: &[&str] = &["'.'", "'5'", "char('a' + N % 3)"];
const STRINGS: &[&str] = &[
    "s",
    "t",
    "box.name",
    "string(\"5\")",
    "to_string(N)",
    "(S + C).substr(0, 6)",
    "(\"x\" + S).substr(1, N)",
    "string(N % 4, C)",
    "string(s.rbegin(), s.rend())",
    "max(s, t)",
    "(N % 2 ? s : string(S))",
];
const PLACES: &[&str] = &[
    "a",
    "b",
    "kept",
    "box.row",
    "grid[0]",
    "grid.back()",
    "boxes[0].row",
    "both[1]",
    "get<2>(trio)",
];
const ROWS: &[&str] = &[
    "P",
    "P",
    "reversed(R)",
    "Row(N % 20, N)",
    "Row{N, N, N}",
    "renamed(box, S).row",
    "Row(seen.begin(), seen.end())",
];
const STATEMENTS: &[&str] = &[
    "P = R;",
    "P.push_back(N);",
    "swap(P, P);",
    "{ Row r = R; P = move(r); }",
    "P.resize(N % 30);",
    "P.assign(N % 5, N);",
    "{ Row &r = P; r.insert(r.begin() + at(N, r.size() + 1), N); }",
    "{ Row &r = P, o = R; o.resize(N % 9, 6); r.insert(r.end(), o.begin(), o.end()); }",
    "{ Row &r = P; if (!r.empty()) r.erase(r.begin() + at(N, r.size())); }",
    "{ Row &r = P; int n = N; r.erase(remove(r.begin(), r.end(), n), r.end()); }",
    "{ Row &r = P; for (int i = 0; i < 20; i++) r.push_back(dice() % 50); r.resize(25); }",
    "{ Row &r = P; int n = N + 1; sort(r.begin(), r.end(), [&](int x, int y) { return x % n < y % n; }); }",
    "{ Row &r = P; stable_sort(r.rbegin(), r.rend(), [](int x, int y) { return x % 3 < y % 3; }); }",
    "{ Row &r = P; shuffle(r.begin(), r.end(), dice); }",
    "{ Row &r = P; cout << next_permutation(r.begin(), r.end()); }",
    "{ Row &r = P; make_heap(r.begin(), r.end()); }",
    "{ Row &r = P; r.erase(unique(r.begin(), r.end()), r.end()); }",
    "{ Row &r = P; rotate(r.begin(), r.begin() + r.size() / 3, r.end()); }",
    "grid.push_back(R);",
    "grid.insert(grid.begin(), R);",
    "if (grid.size() > 1) grid.erase(grid.begin());",
    "sort(grid.begin(), grid.end());",
    "grid = {R, R};",
    "{ auto old = grid; P.clear(); grid = old; }",
    "s = S;",
    "t += C;",
    "t = (t + S).substr(0, 20);",
    "s.insert(at(N, s.size() + 1), string(S, 0, 3));",
    "s.erase(at(N, s.size() + 1), N);",
    "t.replace(0, N % 3, string(S, 0, 2));",
    "swap(s, box.name);",
    "sort(t.begin(), t.end());",
    "box = renamed(boxes.back(), S);",
    "boxes.push_back(box);",
    "boxes.insert(boxes.begin(), Box{R, S, {N, S}});",
    "swap(box, boxes[0]);",
    "box.tag = {N, S};",
    "trio = make_tuple(N, S, R);",
    "both = {R, R};",
    "cout << seen.insert(N).second;",
    "cout << seen.erase(N);",
    "seen.insert(a.begin(), a.end());",
    "many.insert(N);",
    "cout << many.erase(N);",
    "{ Row r = R; named[S] = r; }",
    "{ int n = N; named[S].push_back(n); }",
    "named.erase(S);",
    "named.insert({S, R});",
    "{ auto old = named; named.clear(); if (N % 2) named = old; }",
    "ends.push_front(N);",
    "ends.push_back(N);",
    "if (!ends.empty()) ends.pop_front();",
    "sort(ends.begin(), ends.end());",
    "chain.insert(next(chain.begin(), chain.size() / 2), N);",
    "chain.remove(N);",
    "chain.reverse();",
    "heap.push({N, S});",
    "if (!heap.empty()) cout << heap.top().second, heap.pop();",
    "bits.flip(N % 12);",
    "bits = bits << 1 ^ ~bitset<12>(N);",
    "cout << uniform_int_distribution<int>(0, N)(dice);",
];

/// The pattern, with each letter that stands alone replaced by one of its choices.
fn filled(generator: &mut Generator, pattern: &str) -> String {
    let is_in_a_word = |c: Option<char>| c.is_some_and(char::is_alphanumeric);
    let mut text = String::new();
    for (at, letter) in pattern.char_indices() {
        let stands_alone = !is_in_a_word(pattern[..at].chars().last())
            && !is_in_a_word(pattern[at + 1..].chars().next());
        let choices = match letter {
            'N' if stands_alone => NUMBERS,
            'C' if stands_alone => CHARACTERS,
            'S' if stands_alone => STRINGS,
            'R' if stands_alone => ROWS,
            'P' if stands_alone => PLACES,
            _ => {
                text.push(letter);
                continue;
            }
        };
        // The first two of each have nothing more to fill in, or only a place.
        let choice = generator.one_of(if generator.depth > 1 {
            &choices[..2]
        } else {
            choices
        });
        generator.depth += 1;
        text += &filled(generator, choice);
        generator.depth -= 1;
    }
    text
}

fn program(seed: u64) -> String {
    let (mut generator, mut text) = (
        Generator {
            state: seed,
            depth: 0,
        },
        String::from(BEGINNING),
    );
    for function in 0..4 {
        text += &format!(
            "void f{function}() {{\n{VARIABLES}for (int round = 0; round < 3; round++) {{\n"
        );
        for _ in 0..30 {
            let statement = generator.one_of(STATEMENTS);
            text += &(filled(&mut generator, statement) + "\n");
        }
        text += &format!("{SHOWING}}}\n}}\n");
    }
    text + "int main() { f0(); f1(); f2(); f3(); }\n"
}

/// Set `C_PROGRAMS` to try more of them.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs gcc's library")]
fn generated_programs_print_the_same() {
    for seed in 1..=std::env::var("C_PROGRAMS").map_or(3, |count| count.parse().unwrap()) {
        assert_same_output("generated.cpp", &program(seed), b"");
    }
}
