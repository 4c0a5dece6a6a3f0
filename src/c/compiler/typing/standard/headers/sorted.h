// Sets and maps. The unordered ones are kept in order too.

struct Sorted {
    void _construct(Callable order) {}
    void _construct(const Iterator first, const Iterator last) { self.insert(first, last); }
    void _construct(List values) { self.insert(values); }

    // How many items come before `key`, or with `or_equal` do not come after it.
    long long _below(const Key& key, const bool or_equal) const {
        const auto row = _row(self);
        int low = 0;
        int high = _size(self);
        while (low < high) {
            const int middle = (low + high) / 2;
            bool is_below = false;
            if (or_equal) is_below = !_order(self)(key, _key(self, *row[middle]));
            else is_below = _order(self)(_key(self, *row[middle]), key);
            if (is_below) low = middle + 1;
            else high = middle;
        }
        return low;
    }
    // Whether the first item that does not come before `key` has it.
    bool _is_at(const long long index, const Key& key) const {
        return index < (long long)_size(self) && !_order(self)(key, _key(self, *_row(self)[index]));
    }

    auto lower_bound(const Key& key) const { return _at(self, self._below(key, false)); }
    auto upper_bound(const Key& key) const { return _at(self, self._below(key, true)); }
    auto equal_range(const Key& key) const { return make_pair(self.lower_bound(key), self.upper_bound(key)); }
    auto find(const Key& key) const {
        const long long index = self._below(key, false);
        if (self._is_at(index, key)) return _at(self, index);
        return _end(self);
    }
    bool contains(const Key& key) const { return self._is_at(self._below(key, false), key); }
    size_t count(const Key& key) const {
        if (_repeats(self)) return self._below(key, true) - self._below(key, false);
        return self.contains(key);
    }

    auto insert(const Item& value) {
        const long long index = self._below(_key(self, value), _repeats(self));
        const bool is_new = _repeats(self) || !self._is_at(index, _key(self, value));
        if (is_new) {
            const auto place = _open(self, index, 1);
            _build(*place, value);
        }
        if (is_used && _repeats(self)) return _at(self, index);
        if (is_used) return make_pair(_at(self, index), is_new);
    }
    auto insert(const Iterator hint, const Item& value) {
        self.insert(value);
        if (is_used) return self.find(_key(self, value));
    }
    void insert(Iterator first, const Iterator last) {
        for (_count(first, last); first != last; ++first) self.insert(Item(*first));
    }
    void insert(List values) {
        for (auto value : values) self.insert(Item(value));
    }
    auto emplace(Rest arguments) {
        if (is_used) return self.insert(arguments);
        self.insert(arguments);
    }

    size_t erase(const Key& key) {
        const long long index = self._below(key, false);
        long long count = self._is_at(index, key);
        if (_repeats(self)) count = self._below(key, true) - index;
        if (count > 0) _close(self, index, count);
        return count;
    }
    void reserve(const size_t count) {}
};

struct Map {
    auto& operator[](const Key& key) {
        const long long index = self._below(key, false);
        if (!self._is_at(index, key)) {
            const auto place = _open(self, index, 1);
            _build(place->first, key);
            _build(place->second);
        }
        return _row(self)[index]->second;
    }
    void insert_or_assign(const Key& key, const auto& value) { self[key] = value; }
    auto& at(const Key& key) const {
        const long long index = self._below(key, false);
        if (!self._is_at(index, key)) _missing(self);
        return _row(self)[index]->second;
    }
};
