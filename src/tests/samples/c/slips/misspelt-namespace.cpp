using namspace std;
int main() {
  return 0;
}
