#include <stdio.h>

int main() { printf("%*d", (16 << 20), 1); putchar(10); }
