#define N 16;
int a[N];
int main() {}
