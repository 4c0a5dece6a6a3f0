int main() {
  printf("done\n”);
}
