#include "one.h"

double one() { return 1; }
