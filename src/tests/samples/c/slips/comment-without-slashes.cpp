int main() {
  int h = 0; 重複
  h++;
}
