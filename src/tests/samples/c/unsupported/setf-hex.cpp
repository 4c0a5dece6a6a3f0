int main() {
  cout.setf(ios::hex);
}
