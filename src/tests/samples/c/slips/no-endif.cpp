#ifdef A
int main() {}
