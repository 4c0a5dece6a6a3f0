void f(long a) {}
void f(long long a) {}
int main() {
  f(1L);
}
