int main() {
  itn i;
}
