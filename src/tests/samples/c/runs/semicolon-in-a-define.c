#include <stdio.h>

#define ONE 1;
int main() { int a = ONE printf("%d\n", a); }
