static int cells[2];
int cell(int g);

int main(void) { return cell(4) + cells[0]; }
