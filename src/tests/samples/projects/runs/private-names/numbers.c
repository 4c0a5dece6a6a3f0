int limit = 21;
int table[] = {1, 2, 3};
static const int count = 2;

int twice(int number) { return count * number; }
