int main() {
  clock_t start = clock();
  while (clock() - start < 3 * CLOCKS_PER_SEC);
  time_t first = time(NULL);
  while (time(NULL) - first < 2);
  Sleep(4000);
  printf("%ld %ld %ld", first, time(NULL), clock() / CLOCKS_PER_SEC);
}
