// `<random>`. The engines are the standard's, and what is made of their numbers is as in gcc's library.

struct Engine {
    void _construct() { _seed(self); }
    void _construct(const size_t value) { _seed(self, value); }
    void seed() { _seed(self); }
    void seed(const size_t value) { _seed(self, value); }
    void discard(size_t count) { while (count-- > 0) _draw(self); }
    auto operator()() { return _draw(self); }
};

struct WholeNumbers {
    void _construct(const Number least = 0, const Number most = 2147483647) {
        self.least = least;
        self.most = most;
    }
    auto operator()(auto& engine) const {
        _span(engine);
        assert(self.least <= self.most);
        return (decltype(self.least))(_uniform(engine, (size_t)self.most - (size_t)self.least) + (size_t)self.least);
    }
    auto min() const { return self.least; }
    auto max() const { return self.most; }
};

struct RealNumbers {
    void _construct(const double least = 0, const double most = 1) {
        self.least = least;
        self.most = most;
    }
    double operator()(auto& engine) const {
        _span(engine);
        return _canonical(engine) * (self.most - self.least) + self.least;
    }
};

struct Coin {
    void _construct(const double chance = 0.5) { self.most = chance; }
    bool operator()(auto& engine) const {
        _span(engine);
        return _canonical(engine) < self.most;
    }
};

void shuffle(const Iterator first, const Iterator last, auto& engine) {
    const size_t count = _count(first, last);
    size_t index = 1;
    // Where one number is large enough, it settles two places.
    const bool draws_pairs = count > 0 && _span(engine) / count >= count;
    while (index < count) {
        if (draws_pairs && (count - index) % 2 == 0) {
            const size_t both = _uniform(engine, (index + 1) * (index + 2) - 1);
            swap(first[index], first[both / (index + 2)]);
            swap(first[index + 1], first[both % (index + 2)]);
            ++index;
        } else {
            const size_t other = _uniform(engine, index);
            swap(first[index], first[other]);
        }
        ++index;
    }
}
void random_shuffle(const Iterator first, const Iterator last) {
    const long long count = _count(first, last);
    for (long long index = 1; index < count; ++index) iter_swap(first + index, first + rand() % (index + 1));
}
void random_shuffle(const Iterator first, const Iterator last, Callable below) {
    const long long count = _count(first, last);
    for (long long index = 1; index < count; ++index) iter_swap(first + index, first + below(index + 1));
}
