int main() {
  int k = 1; cout << k endl;
}
