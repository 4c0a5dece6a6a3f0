#pragma once

typedef struct Tally { int count; } Tally;
enum Colour { RED, GREEN };
static int calls;
extern int total;

static inline int next_number(void) {
    static int number;
    return ++number;
}

void add(Tally *tally);
int calls_there(void);
