int main() {
  auto start = std::chrono::steady_clock::now();
}
