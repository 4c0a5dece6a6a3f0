int main() {
  system("dir");
}
