#include <stdio.h>
#ifndef INT_MAX
#define INT_MAX 9999
#endif
int main() { printf("%d\n", INT_MAX); }
