#include "one.h"

int one(void) {
    if (1) {
        return 1;
}

int two(void) {
    return 2;
}
