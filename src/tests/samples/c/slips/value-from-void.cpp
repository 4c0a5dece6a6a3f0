using namespace std;
void f() { return 1; }
int main() {}
