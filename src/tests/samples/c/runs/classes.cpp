#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Board {
public:
    static const int SIZE = 4;
    static int made;
    enum class State { Open, Full };
    struct Spot {
        int row = -1, column = -1;
        bool operator==(const Spot &other) const { return row == other.row && column == other.column; }
    };
    Board() : Board("blank") {}
    explicit Board(string title, int first = 0);
    int &at(int row, int column) { return cells[row][column]; }
    int at(int row, int column) const { return cells[row][column]; }
    int *operator[](int row) { return cells[row]; }
    Board &put(int row, int column, int value);
    Spot firstEmpty() const;
    State state() const { return firstEmpty() == Spot() ? State::Full : State::Open; }
    static bool fits(int value) { return value <= SIZE; }
    friend void show(const Board &board);

private:
    int cells[SIZE][SIZE] = {};
    string title;
    vector<int> history{0};
    int size = SIZE;
};

int Board::made = 0;
Board::Board(string title, int first) : title(title) { made++; this->cells[0][0] = first; }
Board &Board::put(int row, int column, int value) {
    if (fits(value)) at(row, column) = value;
    history.push_back(value);
    return *this;
}
Board::Spot Board::firstEmpty() const {
    for (int i = 0; i < size * size; i++) if (at(i / size, i % size) == 0) return {i / size, i % size};
    return {};
}
void show(const Board &board) { cout << board.title << board.cells[0][0] << board.cells[0][1] << board.history.size() << '\n'; }

struct Noisy {
    int id;
    Noisy(int id) : id(id) { cout << '+' << id; }
    Noisy(const Noisy &other) : id(other.id + 10) { cout << 'c' << id; }
    ~Noisy() { cout << '-' << id; }
};
int use(Noisy copy) { return copy.id; }
struct Owner {
    int *values;
    Board &board;
    Owner(int count, Board &board) : values(new int[count]()), board(board) {}
    ~Owner() { delete[] values; cout << "freed\n"; }
};
struct Sum { int total; Sum operator+(Sum other) const { return {total + other.total}; } Sum &operator++() { ++total; return *this; } };
bool operator<(const Sum &left, const Sum &right) { return left.total < right.total; }

int main() {
    Board first, second("second", 3);
    Board copy = second;
    copy.put(0, 1, 2).put(0, 0, 9);
    first[0][1] = 4;
    show(first); show(second); show(copy);
    Board::Spot spot = copy.firstEmpty();
    cout << spot.row << spot.column << Board::made << Board::fits(5) << (copy.state() == Board::State::Open) << '\n';
    Board *far = new Board("far");
    far->put(0, 0, 1);
    vector<Board> all(2);
    all.push_back(*far);
    delete far;
    show(all[1]); show(all.back());
    {
        Noisy a(1);
        for (int i = 2; i < 5; i++) { Noisy b(i); if (i == 3) break; }
        use(a);
        Noisy row[2] = {5, 6};
    }
    Sum sum = Sum{1} + Sum{2};
    ++sum;
    cout << '\n' << sum.total << (sum < Sum{9}) << '\n';
    Owner owner(3, first);
    owner.board.at(0, 0) = owner.values[2] + 1;
    show(first);
    return 0;
}
