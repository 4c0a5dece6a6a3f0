int main() {
  ifstream file("puzzle.txt");
}
