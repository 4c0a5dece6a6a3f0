int main() { int n; char s[40]; scanf("%d %s", &n, s); printf("%d %s\n", n, s); }
