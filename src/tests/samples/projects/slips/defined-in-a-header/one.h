#pragma once
int board[9][9];
int one();
