#inculde <stdio.h>
int main() {}
