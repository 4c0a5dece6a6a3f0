#include <iostream>
#include "one.h"

int main() { std::cout << one(); }
