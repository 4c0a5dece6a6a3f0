#ｄefine N 9
int main() {}
