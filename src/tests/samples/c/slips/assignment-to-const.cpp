const int n = 9;
int main() {
  n = 3;
}
