#include "one.h"

int main() { return one(); }
