int main() {
  string name;
}
