int main() { printf("%a", 1.0); }
