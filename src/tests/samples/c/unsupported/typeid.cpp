int main() {
  cout << typeid(1).name();
}
