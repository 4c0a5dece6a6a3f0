/* An earlier try. */
int one(void) { return 0; }
