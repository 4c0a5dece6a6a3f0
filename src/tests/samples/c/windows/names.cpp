int main() {
  int a[2];
  ZeroMemory(a, sizeof a);
  _putch('a');
  _tprintf(_T("%d"), a[1]);
}
