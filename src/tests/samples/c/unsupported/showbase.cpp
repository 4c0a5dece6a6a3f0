int main() {
  cout << showbase;
}
