int main(int argc, char **argv) {
  FILE *in = stdin;
  if (argc == 1) in = fopen(argv[0], "r");
}
