// The first.
int one();
