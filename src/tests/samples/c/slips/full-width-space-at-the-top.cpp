　int h;
int main() {}
