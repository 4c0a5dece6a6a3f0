struct cell { int v; }
int main() {}
