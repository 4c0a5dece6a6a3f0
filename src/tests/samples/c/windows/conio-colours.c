#include <conio.h>
#include <stdlib.h>

int main(void) {
  system("");
  system("cls||clear");
  textcolor(YELLOW);
  delay(100);
  cprintf("%d\n", LIGHTRED);
}
