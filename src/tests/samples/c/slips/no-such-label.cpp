int main() {
  goto next;
}
