int main() { int n; char s[20]; scanf("%d %s", &n, s); printf("%d %s\n", n, s); }
