int main() {
  int *p = malloc(8); free(p); free(p);
}
