
// What stands in for the `main` of an online judge. `_given(cell)` is a value of the board that has been read.

void _allocate_rows(auto &rows, int side, auto &lengths) {
  rows = (char **)malloc(side * sizeof(char *));
  lengths = (int *)malloc(side * sizeof(int));
  for (int y = 0; y < side; y++) {
    rows[y] = (char *)malloc(side);
    lengths[y] = side;
  }
}

void _set_board(auto &board, int side) {
  if (_is_container(board)) board.resize(side);
  for (int y = 0; y < side; y++) {
    if (_is_container(board[y])) board[y].resize(side);
    for (int x = 0; x < side; x++) {
      int value = _given(y * side + x);
      if (sizeof(board[y][x]) == 1) value = ".123456789ABCDEFGHIJKLMNOP"[value];
      board[y][x] = value;
    }
  }
}

void _print_board(auto &board, int side) {
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++) cout << board[y][x] << (x + 1 < side ? ' ' : '\n');
}
