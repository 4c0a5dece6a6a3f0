int solve(int g) { return g; }
