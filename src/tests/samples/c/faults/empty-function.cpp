#include <functional>
int main() {
  std::function<bool(int)> fits;
  return fits(1);
}
