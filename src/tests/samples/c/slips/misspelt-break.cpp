int main() {
  for (;;) braek;
}
