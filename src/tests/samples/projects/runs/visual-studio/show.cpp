int show(int one, int two) { return one * two; }
