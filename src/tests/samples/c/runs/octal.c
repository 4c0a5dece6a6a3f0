#include <stdio.h>
int main(void) { printf("%#.4o %#o %#.0o %#5o %#05o\n", 1, 8, 0, 8, 8); }
