#define N = 16
int main() {}
