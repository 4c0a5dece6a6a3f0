#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#if INT_MAX > 32767 && INT_MIN < 0 && EOF == -1 && RAND_MAX >= 32767 && ULONG_MAX > UINT_MAX
#if defined NULL && defined(M_PI) && !defined TRUE && !defined cout
int main() { puts("known"); }
#endif
#endif
