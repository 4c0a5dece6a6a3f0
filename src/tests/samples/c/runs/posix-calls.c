#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

int main(void) {
  char digit = '7', *line = NULL;
  size_t room = 0;
  struct timeval before, after;
  struct timespec first, second;
  write(1, &digit, 1);
  write(STDOUT_FILENO, " ok\n", 4);
  for (ssize_t length; (length = getline(&line, &room, stdin)) != -1;) printf("%d %s", (int)length, line);
  free(line);
  gettimeofday(&before, NULL);
  clock_gettime(CLOCK_MONOTONIC, &first);
  usleep(3000);
  gettimeofday(&after, NULL);
  clock_gettime(CLOCK_MONOTONIC, &second);
  printf("%d", (after.tv_sec - before.tv_sec) * 1000000 + after.tv_usec - before.tv_usec >= 3000);
  printf("%d\n", (second.tv_sec - first.tv_sec) * 1e9 + second.tv_nsec - first.tv_nsec >= 3e6);
}
