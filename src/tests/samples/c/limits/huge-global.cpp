int a[100000][100000];
int main() {}
