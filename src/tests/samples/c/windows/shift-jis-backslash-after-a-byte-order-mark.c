int main() { // ”\
  puts("kept: that comment ends in half of a character");
}
