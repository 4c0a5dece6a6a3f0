class Solver { public: int n; };
int main() {}
