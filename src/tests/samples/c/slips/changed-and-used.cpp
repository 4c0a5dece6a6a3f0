int main() {
  int k = 0; k = k++;
}
