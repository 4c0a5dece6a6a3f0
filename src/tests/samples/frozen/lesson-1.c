for (j = y[g]/2*2; j < y[g]; j++)
  for (k = 0; k < 2; k++)
    if (a[y[g]][x[g]] ==
        a[j][x[g]/2*2+k]) h = 0;
