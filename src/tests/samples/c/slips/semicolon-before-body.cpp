void f(int g); {}
int main() {}
