void clear(int &v) { v = 0; }
int main() {
  char c = 1; clear(c);
}
