int main() {
  FILE *file = fopen("puzzle.txt", "r");
}
