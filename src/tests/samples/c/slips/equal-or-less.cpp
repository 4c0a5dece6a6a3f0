int main() {
  int g = 0; if (g =< 3);
}
