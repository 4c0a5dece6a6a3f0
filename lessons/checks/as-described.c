xs = x[g]/3;
ys = y[g]/3;
for (j = 0; j <= y[g]-3*ys; j++) {
  for (k = 0; k < 3; k++) {
    if (j == y[g]-3*ys)
      if (k == x[g]-3*xs) break;
    if (a[y[g]][x[g]] ==
        a[3*ys+j][3*xs+k]) {
      h = 0;
      break;
    }
  }
  if (h == 0) break;
}
