int n = 9;
int a[n];
int main() {}
