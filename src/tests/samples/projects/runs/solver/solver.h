#ifndef SOLVER_H
#define SOLVER_H

#define N 9
extern int board[N][N];
int solve(int g);

#endif
