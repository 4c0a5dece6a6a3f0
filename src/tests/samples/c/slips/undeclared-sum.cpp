int main() {
  sum += 2;
}
