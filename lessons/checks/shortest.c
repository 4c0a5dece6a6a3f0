for (j = y[g]/3*3; j < y[g]; j++)
  for (k = 0; k < 3; k++)
    if (a[y[g]][x[g]] ==
        a[j][x[g]/3*3+k]) h = 0;
