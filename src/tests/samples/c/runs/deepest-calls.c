void f(int g) { if (g < 100000) f(g + 1); }
int main() { f(2); }
