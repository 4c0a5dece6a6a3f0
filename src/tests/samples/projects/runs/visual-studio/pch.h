#ifndef PCH_H
#define PCH_H
#include <iostream>
#endif
