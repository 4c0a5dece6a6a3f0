int *f() { int a[1] = {1}; return a; }
void g() { int b[1] = {2}; }
int main() {
  int *p = f(); g(); return *p;
}
