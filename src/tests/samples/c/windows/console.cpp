#include <windows.h>
#include <conio.h>
#include <stdio.h>
void locate(int x, int y) {
  COORD at = {(SHORT)x, (SHORT)y};
  SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at);
}
int main() {
  HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
  if (out == INVALID_HANDLE_VALUE || out == NULL) return 1;
  CONSOLE_SCREEN_BUFFER_INFO screen;
  CONSOLE_CURSOR_INFO cursor;
  DWORD mode;
  LARGE_INTEGER rate, before, after;
  ULONGLONG start = GetTickCount64();
  GetConsoleScreenBufferInfo(out, &screen);
  GetConsoleCursorInfo(out, &cursor);
  cursor.bVisible = FALSE;
  SetConsoleCursorInfo(out, &cursor);
  GetConsoleMode(out, &mode);
  SetConsoleMode(out, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  SetConsoleTitle(TEXT("Sudoku"));
  SetConsoleTextAttribute(out, FOREGROUND_RED | FOREGROUND_INTENSITY);
  SetConsoleCursorPosition(out, {0, 0});
  system("cls");
  locate(1, 2);
  QueryPerformanceFrequency(&rate);
  QueryPerformanceCounter(&before);
  Sleep(1500);
  QueryPerformanceCounter(&after);
  SetConsoleTextAttribute(out, screen.wAttributes);
  printf("%d %.1f %llu\n", screen.dwSize.X, (double)(after.QuadPart - before.QuadPart) / rate.QuadPart, GetTickCount64() - start);
  while (!_kbhit());
  _getch();
}
