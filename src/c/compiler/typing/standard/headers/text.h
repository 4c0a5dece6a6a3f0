// `string`, besides what it shares with `vector`.

struct Text {
    void _construct(const char* text) { self.append(text); }
    void _construct(const char* text, const size_t count) { self.append(text, count); }
    void _construct(const Self& other, const size_t index, const size_t most = -1) {
        self.append(other, index, most);
    }

    // How many of `most` characters there are from `index` on.
    size_t _some(const size_t index, const size_t most) const {
        if (index > _size(self)) _outside(self, index);
        return min(most, _size(self) - index);
    }

    size_t length() const { return _size(self); }
    auto c_str() const { return _row(self); }
    auto& at(const size_t index) const {
        if (index >= _size(self)) _outside(self, index);
        return self[index];
    }
    Self substr(const size_t index = 0, const size_t most = -1) const { return Self(self, index, most); }

    auto& append(const Self& other) { return self.append(_row(other), _size(other)); }
    auto& append(const char* text) { return self.append(text, strlen(text)); }
    auto& append(const char* text, const size_t count) {
        _splice(self, _size(self), 0, text, count);
        return self;
    }
    auto& append(const Self& other, const size_t index, const size_t most = -1) {
        const size_t count = other._some(index, most);
        return self.append(_row(other) + index, count);
    }
    auto& append(const size_t count, const char letter) { self._repeat(_size(self), count, letter); return self; }
    auto& append(const Iterator first, const Iterator last) { return self.append(Self(first, last)); }
    auto& operator+=(const Self& other) { return self.append(other); }
    auto& operator+=(const char* text) { return self.append(text); }
    auto& operator+=(const char letter) { self.push_back(letter); return self; }
    auto& operator=(const char letter) { self.assign(1, letter); return self; }
    auto& assign(const Self& other) { return self = other; }
    auto& assign(const char* text, const size_t count) { return self = Self(text, count); }
    size_t copy(char* to, const size_t most, const size_t index = 0) const {
        const size_t count = self._some(index, most);
        return copy_n(_row(self) + index, count, to) - to;
    }
    Self operator+(const Self& other) const { Self sum = self; sum += other; return sum; }
    Self operator+(const char* text) const { Self sum = self; sum += text; return sum; }
    Self operator+(const char letter) const { Self sum = self; sum += letter; return sum; }

    auto& replace(const size_t index, const size_t most, const Self& other) {
        _splice(self, index, self._some(index, most), _row(other), _size(other));
        return self;
    }
    auto& replace(const size_t index, const size_t most, const size_t count, const char letter) {
        return self.replace(index, most, Self(count, letter));
    }
    auto& replace(const Iterator first, const Iterator last, const Self& other) {
        return self.replace(_index(self, first), _count(first, last), other);
    }
    auto& insert(const size_t index, const char* text, const size_t count) { return self.insert(index, Self(text, count)); }
    auto& insert(const size_t index, const Self& other) { return self.replace(index, 0, other); }
    auto& insert(const size_t index, const size_t count, const char letter) {
        return self.replace(index, 0, count, letter);
    }
    auto& erase(const size_t index = 0, const size_t most = -1) {
        _close(self, index, self._some(index, most));
        return self;
    }

    // Characters are in the order of their bytes, which have no sign.
    int compare(const Self& other) const {
        const long long count = min(_count(self.begin(), self.end()), (long long)_size(other));
        long long index = 0;
        while (index < count && self[index] == other[index]) ++index;
        if (index < count) return (unsigned char)self[index] - (unsigned char)other[index];
        return (int)_size(self) - (int)_size(other);
    }
    int compare(const size_t index, const size_t most, const Self& other) const {
        return self.substr(index, most).compare(other);
    }
    bool operator<(const Self& other) const { return self.compare(other) < 0; }
    bool _has_at(const long long index, const Self& part) const {
        return index >= 0 && index + _size(part) <= _size(self) && equal(part.begin(), part.end(), _at(self, index));
    }
    bool starts_with(const Self& part) const { return self._has_at(0, part); }
    bool ends_with(const Self& part) const { return self._has_at(_size(self) - _size(part), part); }

    // A search that fails gives -1, which is `npos`.
    size_t find(const char letter, const size_t from = 0) const {
        const auto found = find(_at(self, min(from, _size(self))), self.end(), letter);
        return found == self.end() ? -1 : found - self.begin();
    }
    size_t find(const Self& part, const size_t from = 0) const {
        size_t index = from;
        while (index <= _size(self) && !self._has_at(index, part)) ++index;
        return index <= _size(self) ? index : -1;
    }
    size_t rfind(const Self& part, const size_t from = -1) const {
        long long index = min(from, _size(self));
        while (index >= 0 && !self._has_at(index, part)) --index;
        return index;
    }
    size_t _first_where(const Self& letters, const size_t from, const bool is_among) const {
        size_t index = from;
        while (index < _size(self) && (letters.find(self[index]) != (size_t)-1) != is_among) ++index;
        return index < _size(self) ? index : -1;
    }
    size_t _last_where(const Self& letters, const size_t from, const bool is_among) const {
        long long index = from < _size(self) ? from : _size(self) - 1;
        while (index >= 0 && (letters.find(self[index]) != (size_t)-1) != is_among) --index;
        return index;
    }
    size_t find_first_of(const Self& letters, const size_t from = 0) const { return self._first_where(letters, from, true); }
    size_t find_first_not_of(const Self& letters, const size_t from = 0) const { return self._first_where(letters, from, false); }
    size_t find_last_of(const Self& letters, const size_t from = -1) const { return self._last_where(letters, from, true); }
    size_t find_last_not_of(const Self& letters, const size_t from = -1) const { return self._last_where(letters, from, false); }
    size_t rfind(const char letter, const size_t from = -1) const { return self.rfind(Self(1, letter), from); }
    size_t find_first_of(const char letter, const size_t from = 0) const { return self.find(letter, from); }
    size_t find_first_not_of(const char letter, const size_t from = 0) const { return self.find_first_not_of(Self(1, letter), from); }
    size_t find_last_of(const char letter, const size_t from = -1) const { return self.rfind(letter, from); }
    size_t find_last_not_of(const char letter, const size_t from = -1) const { return self.find_last_not_of(Self(1, letter), from); }
};

string to_string(const Number number) {
    string text;
    _spell(text, number + 0);
    return text;
}

// The last arguments are where to write how many characters were used, the base, and the size of the result in bytes.
int stoi(const string& text, size_t* used = 0, const int base = 10) { return _whole_number(text, used, base, 4); }
long long stol(const string& text, size_t* used = 0, const int base = 10) { return _whole_number(text, used, base, 8); }
long long stoll(const string& text, size_t* used = 0, const int base = 10) { return stol(text, used, base); }
size_t stoul(const string& text, size_t* used = 0, const int base = 10) { return _unsigned_number(text, used, base); }
size_t stoull(const string& text, size_t* used = 0, const int base = 10) { return stoul(text, used, base); }
double stod(const string& text, size_t* used = 0) { return _real_number(text, used); }
float stof(const string& text, size_t* used = 0) { return stod(text, used); }
