#include <stdio.h>
#include "shared.h"

static int count = 100;
typedef struct { int x; } Own;
enum { FIRST = 5 };
int total;

static int helper(void);
int twice(int);

int main(void) {
    extern int limit, table[];
    Own own = {FIRST};
    Tally tally = {0};
    add(&tally);
    add(&tally);
    calls++;
    printf("%d %d %d %d\n", count, helper(), own.x, tally.count);
    printf("%d %d %d\n", calls, calls_there(), total);
    printf("%d %d %d\n", twice(limit), table[2], next_number());
    printf("%d %d\n", undeclared(), GREEN);
    return 0;
}

static int helper(void) { return count + 1; }
