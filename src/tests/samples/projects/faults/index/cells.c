static int cells[4];

int cell(int g) {
    return cells[g];
}
