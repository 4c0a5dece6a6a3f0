#include "shared.h"
#include "shared.h"

static int count;
typedef struct { double x; int count; } Own;
enum { FIRST = 40 };

static int helper(void) { return ++count; }

void add(Tally *tally) {
    Own own = {0.5, FIRST};
    tally->count += helper() + own.count + next_number();
    calls++;
    total += 10;
}

int calls_there(void) { return calls; }
