// Containers that keep their items in the order they were put in.

struct Sized {
    size_t size() const { return _size(self); }
    bool empty() const { return (long long)_size(self) == 0; }
    void swap(Self& other) { swap(self, other); }
    void _require_item() const { if (self.empty()) _empty(self); }
};

struct Range {
    auto begin() const { return _at(self, 0); }
    auto end() const { return _end(self); }
    auto cbegin() const { return self.begin(); }
    auto cend() const { return self.end(); }
    auto rbegin() const { return _turned(self.end()); }
    auto rend() const { return _turned(self.begin()); }
    auto crbegin() const { return self.rbegin(); }
    auto crend() const { return self.rend(); }
    bool operator==(const Self& other) const {
        return _size(self) == _size(other) && equal(self.begin(), self.end(), other.begin());
    }
    bool operator<(const Self& other) const {
        return lexicographical_compare(self.begin(), self.end(), other.begin(), other.end());
    }
};

struct Backwards {
    auto base() const { return _turned(self); }
};

struct Sequence {
    void _construct(const size_t count) { self.resize(count); }
    void _construct(const size_t count, const Item& value) { self._repeat(0, count, value); }
    void _construct(const Iterator first, const Iterator last) { self._copy(0, first, last); }
    void _construct(List values) { self._list(0, values); }

    auto _repeat(const long long index, const size_t count, const Item& value) {
        const auto first = _open(self, index, count);
        auto place = first;
        if (_is_pointer(first) && _is_simple(value)) _fill(first, count, value);
        else for (long long left = count; left > 0; --left, ++place) _build(*place, value);
        return first;
    }
    auto _copy(const long long index, Iterator first, const Iterator last) {
        const auto added = _open(self, index, _count(first, last));
        for (auto place = added; first != last; ++first, ++place) _build(*place, *first);
        return added;
    }
    auto _list(const long long index, List values) {
        const auto added = _open(self, index, _length(values));
        auto place = added;
        for (auto value : values) {
            _build(*place, value);
            ++place;
        }
        return added;
    }

    auto& front() const { self._require_item(); return *self.begin(); }
    auto& back() const { self._require_item(); return *_at(self, _size(self) - 1); }

    // A value is copied first: it may be one of the items, which growing moves.
    void push_back(Item value) { self._put(_size(self), value); }
    auto _put(const long long index, Item& value) {
        const auto place = _open(self, index, 1);
        _build(*place, move(value));
        return place;
    }
    auto& emplace_back(Rest arguments) {
        Item value = arguments;
        return *self._put(_size(self), value);
    }
    auto emplace(const Iterator position, Rest arguments) { return self.insert(position, arguments); }
    auto insert(const Iterator position, Item value) { return self._put(_index(self, position), value); }
    auto insert(const Iterator position, const size_t count, Item value) {
        return self._repeat(_index(self, position), count, value);
    }
    auto insert(const Iterator position, const Iterator first, const Iterator last) {
        return self._copy(_index(self, position), first, last);
    }
    auto insert(const Iterator position, List values) { return self._list(_index(self, position), values); }

    void assign(const size_t count, Item value) { self.clear(); self._repeat(0, count, value); }
    void assign(const Iterator first, const Iterator last) { self = Self(first, last); }
    void assign(List values) { self = values; }
    void resize(const size_t count) {
        const size_t old = _size(self);
        if (count <= old) return _close(self, count, old - count);
        const auto first = _open(self, old, count - old);
        if (_is_pointer(first) && _is_simple(*first)) _fill(first, count - old, 0);
        else for (auto place = first; place != self.end(); ++place) _build(*place);
    }
    void resize(const size_t count, Item value) {
        const size_t old = _size(self);
        if (count <= old) _close(self, count, old - count);
        else self._repeat(old, count - old, value);
    }

    void pop_back() { self._require_item(); _close(self, _size(self) - 1, 1); }
};

// Sets and maps have these too.
struct Erasable {
    void clear() { _close(self, 0, _size(self)); }
    auto erase(const Iterator position) {
        const long long index = _index(self, position);
        _close(self, index, 1);
        return _at(self, index);
    }
    auto erase(const Iterator first, const Iterator last) {
        const long long index = _index(self, first);
        _close(self, index, _count(first, last));
        return _at(self, index);
    }
};

// `vector` and `string`. The compiler has their `[]`.
struct Row {
    auto& at(const Number index) const { return self[index]; }
    auto data() const { return _row(self); }
    size_t capacity() const { return _capacity(self); }
    void reserve(const size_t count) { _reserve(self, count); }
    void shrink_to_fit() {}
};

struct Vector {
    void flip() { for (auto place = self.begin(); place != self.end(); ++place) _flip(*place); }
};
void _flip(auto& bit) { bit = !bit; }

struct TwoEnds {
    void push_front(Item value) { self._put(0, value); }
    void emplace_front(Rest arguments) { self.push_front(arguments); }
    void pop_front() { self._require_item(); _close(self, 0, 1); }
};

struct Deque {
    auto& at(const size_t index) const {
        if (index >= _size(self)) _outside(self, index);
        return *_row(self)[index];
    }
    auto& operator[](const size_t index) const { return self.at(index); }
};

struct Linked {
    void remove(Item value) {
        for (auto place = self.begin(); place != self.end();) {
            if (*place == value) place = self.erase(place);
            else ++place;
        }
    }
    void remove_if(Callable holds) {
        for (auto place = self.begin(); place != self.end();) {
            if (holds(*place)) place = self.erase(place);
            else ++place;
        }
    }
    void unique() { self.erase(unique(self.begin(), self.end()), self.end()); }
    void reverse() { reverse(self.begin(), self.end()); }
    void sort() { stable_sort(self.begin(), self.end()); }
    void sort(Callable before) { stable_sort(self.begin(), self.end(), before); }
};

struct Adapter {
    bool operator==(const Self& other) const {
        return _size(self) == _size(other) && equal(_at(self, 0), _end(self), _at(other, 0));
    }
    void emplace(Rest arguments) { self.push(arguments); }
    void _add(Item& value) {
        const auto place = _open(self, _size(self), 1);
        _build(*place, move(value));
    }
};

struct Stack {
    void push(Item value) { self._add(value); }
    void pop() { self._require_item(); _close(self, _size(self) - 1, 1); }
    auto& top() const { self._require_item(); return _row(self)[_size(self) - 1]; }
};

struct Queue {
    void push(Item value) { self._add(value); }
    void pop() { self._require_item(); _close(self, 0, 1); }
    auto& front() const { self._require_item(); return *_at(self, 0); }
    auto& back() const { self._require_item(); return *_at(self, _size(self) - 1); }
};

// `priority_queue`.
struct Heap {
    void _construct(Callable order) {}
    void _construct(Iterator first, const Iterator last) {
        for (auto place = _open(self, 0, _count(first, last)); first != last; ++first, ++place) _build(*place, *first);
        make_heap(_row(self), _end(self), _order(self));
    }
    void push(Item value) {
        self._add(value);
        push_heap(_row(self), _end(self), _order(self));
    }
    void pop() {
        self._require_item();
        pop_heap(_row(self), _end(self), _order(self));
        _close(self, _size(self) - 1, 1);
    }
    auto& top() const { self._require_item(); return *_row(self); }
};

struct Array {
    size_t size() const { return _size(self); }
    bool empty() const { return false; }
    auto data() const { return _row(self); }
    auto& at(const Number index) const { return self[index]; }
    auto& front() const { return self[0]; }
    auto& back() const { return self[_size(self) - 1]; }
    void fill(const Item& value) { fill(self.begin(), self.end(), value); }
    void swap(Self& other) { swap(self, other); }
};

struct Optional {
    void _construct(Nothing none) {}
    void _construct(const Item& value) { _build(self.held, value); self.is_there = true; }
    bool has_value() const { return self.is_there; }
    auto& value() const {
        if (!self.is_there) _empty(self);
        return self.held;
    }
    auto& operator*() const { return self.value(); }
    Item value_or(const Item& other) const { return self.is_there ? self.held : other; }
    void reset() { self = Self(); }
    void emplace(Rest arguments) {
        Item value = arguments;
        self = Self(value);
    }
    bool operator==(Nothing none) const { return !self.is_there; }
    bool operator==(const Item& other) const { return self.is_there && self.held == other; }
};
auto make_optional(const auto& value) { return optional<decltype(value)>(value); }

struct Pair {
    void swap(Self& other) { swap(self, other); }
};

// `function`. The compiler has its call.
struct Wrapper {
    bool operator==(const void* null) const { return self.target == null; }
};
