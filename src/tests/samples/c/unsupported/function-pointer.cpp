#include <functional>
bool fits(long value) { return value < 9; }
int main() {
  std::function<bool(int)> test = fits;
}
