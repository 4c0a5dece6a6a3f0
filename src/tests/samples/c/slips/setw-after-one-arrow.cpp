int main() {
  cout << "k" < setw(3) << 1;
}
