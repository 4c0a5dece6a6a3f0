int n;
n = 16;
int main() {}
