int main() {
  goto past; int v = 1; past: return v;
}
