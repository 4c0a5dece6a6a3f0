int mian() {}
