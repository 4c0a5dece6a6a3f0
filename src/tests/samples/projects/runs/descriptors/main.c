#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main(void) {
  char text[20] = "";
  int in = open("word.txt", O_RDONLY);
  int out = open("copy.txt", O_WRONLY | O_CREAT | O_TRUNC, 0644);
  for (int count; (count = read(in, text, 4)) > 0;) write(out, text, count);
  printf("%d %d", open("absent.txt", O_WRONLY), (int)write(in, "x", 1));
  close(out);
  printf(" %d", close(out));
  printf(" %d", open("copy.txt", O_RDWR | O_APPEND) == out);
  int count = read(out, text, 19);
  printf(" %d %s", count, text);
}
