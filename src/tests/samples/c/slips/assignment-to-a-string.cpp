int main() {
  char name[9]; name = "taro";
}
