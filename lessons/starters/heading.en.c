/* The block check for 9 x 9. Change it for 16 x 16.
   You may read a, x, y, g and n. h starts at 1; set it to 0 for a duplicate.
   j, k, xs and ys are declared already. */
