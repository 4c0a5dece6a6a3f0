int undeclared() { return sum(3, 4); }
