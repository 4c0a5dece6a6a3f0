int y[256];
int main() {
  for (char g = 0; g < 256; g++) y[g] = 1;
}
