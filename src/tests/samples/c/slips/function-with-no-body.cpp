void f(int g);
int main() {
  f(1);
}
