#include "stdafx.h"
#include <conio.h>
#include <windows.h>
#pragma warning(disable : 4996)
#define _CRT_SECURE_NO_WARNINGS
char mark[3] = "○", digits[2][3] = {"１", "２"};
int 個数;
void show();

int _tmain(int argc, _TCHAR *argv[]) {
  int n;
  char name[8], text[16];
  scanf_s("%d %s", &n, name, (unsigned)_countof(name));
  srand((unsigned)time(NULL));
  sprintf_s(text, sizeof text, "%s:%d", name, n);
  個数 = rand();
  printf_s("%s %s%s %d %d\n", text, mark, digits[1], 個数, rand());
  system("pause");
  _getch();
  return 0;
}
