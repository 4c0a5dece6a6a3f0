#include <iostream>
using namespace std;

#ifdef __cplusplus
const int k = 1;
#else
const int k = 0;
#endif
int main() { cout << k << endl; }
