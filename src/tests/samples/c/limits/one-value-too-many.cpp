// Four objects count 16 each: the array, what NULL points at, argv and its string. The last two hold 10 values.
int a[10000000 - 4 * 16 - 9];
int main() {}
