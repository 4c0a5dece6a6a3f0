#include <optional>
int main() {
    std::optional<int> cell;
    return *cell;
}
