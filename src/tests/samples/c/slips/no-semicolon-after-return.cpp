int main() {
  return

}
