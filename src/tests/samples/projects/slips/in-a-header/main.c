#include "point.h"

int main(void) { return 0; }
