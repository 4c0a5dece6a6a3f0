struct Cell { int value = 0; };
int main() {}
