int a[3] = {[2] = 1};
int main() {}
