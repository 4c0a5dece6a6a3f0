// `<chrono>`. The compiler has the operators.

struct Duration {
    void _construct(const Number ticks) { self.ticks = ticks; }
    void _construct(Time other) { self.ticks = _ticks(other, self); }
    auto count() const { return self.ticks; }
    auto& operator+=(Time other) { self.ticks += _ticks(other, self); return self; }
    auto& operator-=(Time other) { self.ticks -= _ticks(other, self); return self; }
    auto& operator*=(const Number times) { self.ticks *= times; return self; }
    auto& operator/=(const Number parts) { self.ticks /= parts; return self; }
};

struct TimePoint {
    auto time_since_epoch() const { return chrono::nanoseconds(self.ticks + _epoch(0)); }
    auto& operator+=(Time other) { self.ticks += _ticks(other, self); return self; }
};

struct Clock {
    auto now() const { return _now(); }
    long long to_time_t(const auto& time) const { return time.time_since_epoch().count() / 1000000000; }
};

void sleep_for(Time time) { usleep(chrono::microseconds(time).count()); }
