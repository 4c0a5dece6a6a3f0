// `bitset`. Each bit is an element, so that it can be drawn and its index is checked.

struct Bits {
    void _construct(size_t number) {
        for (int bit = 0; bit < self._length() && number != 0; ++bit, number >>= 1) self[bit] = number & 1;
    }
    void _construct(const string& digits) {
        const int count = min((int)digits.size(), self._length());
        for (int bit = 0; bit < count; ++bit) self[bit] = digits[count - 1 - bit] == '1';
    }

    // A pass over a long one is charged for.
    int _length() const {
        if (_size(self) > 128) return _count(_row(self), _end(self));
        return _size(self);
    }
    size_t size() const { return _size(self); }
    bool test(const Number bit) const { return self[bit]; }
    size_t count() const {
        int count = 0;
        for (int bit = self._length() - 1; bit >= 0; --bit) count += self[bit];
        return count;
    }
    bool any() const { return self.count() != 0; }
    bool none() const { return self.count() == 0; }
    bool all() const { return self.count() == _size(self); }
    size_t _Find_first() const { return self._Find_next(-1); }
    size_t _Find_next(const long long before) const {
        const int length = self._length();
        long long bit = before + 1;
        while (bit < length && !self[bit]) ++bit;
        return min(bit, (long long)length);
    }
    size_t to_ullong() const {
        size_t number = 0;
        for (int bit = self._length() - 1; bit >= 0; --bit) number = number << 1 | self[bit];
        return number;
    }
    size_t to_ulong() const { return self.to_ullong(); }
    string to_string() const {
        string digits;
        for (int bit = self._length() - 1; bit >= 0; --bit) digits += self[bit] ? '1' : '0';
        return digits;
    }

    auto& set() { _fill(_row(self), _size(self), 1); return self; }
    auto& set(const Number bit, const bool value = true) { self[bit] = value; return self; }
    auto& reset() { _fill(_row(self), _size(self), 0); return self; }
    auto& reset(const Number bit) { self[bit] = false; return self; }
    auto& flip(const Number bit) { self[bit] = !self[bit]; return self; }
    auto& flip() {
        for (int bit = self._length() - 1; bit >= 0; --bit) self[bit] = !self[bit];
        return self;
    }

    auto& operator&=(const Self& other) {
        for (int bit = self._length() - 1; bit >= 0; --bit) self[bit] = self[bit] && other[bit];
        return self;
    }
    auto& operator|=(const Self& other) {
        for (int bit = self._length() - 1; bit >= 0; --bit) self[bit] = self[bit] || other[bit];
        return self;
    }
    auto& operator^=(const Self& other) {
        for (int bit = self._length() - 1; bit >= 0; --bit) self[bit] = self[bit] != other[bit];
        return self;
    }
    auto& operator<<=(const size_t by) {
        for (int bit = self._length() - 1; bit >= 0; --bit) self[bit] = bit >= by && self[bit - by];
        return self;
    }
    auto& operator>>=(const size_t by) {
        const int length = self._length();
        for (int bit = 0; bit < length; ++bit) self[bit] = by < length - bit && self[bit + by];
        return self;
    }
    Self operator~() const { Self result = self; result.flip(); return result; }
    Self operator&(const Self& other) const { Self result = self; result &= other; return result; }
    Self operator|(const Self& other) const { Self result = self; result |= other; return result; }
    Self operator^(const Self& other) const { Self result = self; result ^= other; return result; }
    Self operator<<(const size_t by) const { Self result = self; result <<= by; return result; }
    Self operator>>(const size_t by) const { Self result = self; result >>= by; return result; }
    bool operator==(const Self& other) const { return equal(_row(self), _end(self), _row(other)); }
};
