// `<algorithm>`, `<numeric>` and `<iterator>`, but for what puts items in order.

auto begin(const auto& whole) {
    if (_is_array(whole)) return whole;
    return whole.begin();
}
auto end(const auto& whole) {
    if (_is_array(whole)) return whole + _countof(whole);
    return whole.end();
}
auto cbegin(const auto& whole) { return begin(whole); }
auto cend(const auto& whole) { return end(whole); }
auto rbegin(const auto& whole) { return _turned(end(whole)); }
auto rend(const auto& whole) { return _turned(begin(whole)); }
size_t size(const auto& whole) {
    if (_is_array(whole)) return _countof(whole);
    return whole.size();
}
bool empty(const auto& whole) { return size(whole) == 0; }
auto next(const Iterator place, const long long count = 1) { return place + count; }
auto prev(const Iterator place, const long long count = 1) { return place - count; }
void advance(Iterator& place, const long long count) { place += count; }
long long distance(const Iterator first, const Iterator last) { return last - first; }
auto& ref(auto& object) { return object; }

auto& back_inserter(auto& whole) { return whole; }
auto& inserter(auto& whole, const Iterator position) {
    if (!_is_sorted(whole)) assert(position == whole.end());
    return whole;
}
void _give(auto& to, const auto& value) {
    if (_is_container(to)) to.insert(to.end(), value);
    else {
        *to = value;
        ++to;
    }
}

struct Less { bool operator()(const auto& left, const auto& right) const { return left < right; } };
struct Greater { bool operator()(const auto& left, const auto& right) const { return right < left; } };
struct Plus { auto operator()(const auto& left, const auto& right) const { return left + right; } };
struct Minus { auto operator()(const auto& left, const auto& right) const { return left - right; } };
struct Equal { bool operator()(const auto& left, const auto& right) const { return left == right; } };
struct BitOr { auto operator()(const auto& left, const auto& right) const { return left | right; } };
struct BitAnd { auto operator()(const auto& left, const auto& right) const { return left & right; } };
struct Times { auto operator()(const auto& left, const auto& right) const { return left * right; } };
// No container here hashes its keys, but a program's own hash for one must compile.
struct Hash { size_t operator()(const Number number) const { return number; } };

auto find(Iterator first, const Iterator last, const auto& value) {
    _count(first, last);
    while (first != last && !(*first == value)) ++first;
    return first;
}
auto find_if(Iterator first, const Iterator last, Callable holds) {
    _count(first, last);
    while (first != last && !holds(*first)) ++first;
    return first;
}
auto find_if_not(Iterator first, const Iterator last, Callable holds) {
    _count(first, last);
    while (first != last && holds(*first)) ++first;
    return first;
}
auto adjacent_find(Iterator first, const Iterator last, Callable same = equal_to<>()) {
    if (_count(first, last) == 0) return last;
    while (first + 1 != last && !same(*first, first[1])) ++first;
    return first + 1 == last ? last : first;
}
auto find_first_of(Iterator first, const Iterator last, const Iterator other, const Iterator other_last) {
    _count(first, last);
    while (first != last && find(other, other_last, *first) == other_last) ++first;
    return first;
}
auto search(Iterator first, const Iterator last, const Iterator part, const Iterator part_last) {
    long long places = _count(first, last) - _count(part, part_last) + 1;
    while (places > 0 && !equal(part, part_last, first)) ++first, --places;
    return places > 0 ? first : last;
}
auto mismatch(Iterator first, const Iterator last, Iterator other) {
    _count(first, last);
    while (first != last && *first == *other) ++first, ++other;
    return make_pair(first, other);
}
bool any_of(const Iterator first, const Iterator last, Callable holds) { return find_if(first, last, holds) != last; }
bool none_of(const Iterator first, const Iterator last, Callable holds) { return find_if(first, last, holds) == last; }
bool all_of(const Iterator first, const Iterator last, Callable holds) { return find_if_not(first, last, holds) == last; }
long long count(Iterator first, const Iterator last, const auto& value) {
    long long found = 0;
    for (_count(first, last); first != last; ++first) if (*first == value) ++found;
    return found;
}
long long count_if(Iterator first, const Iterator last, Callable holds) {
    long long found = 0;
    for (_count(first, last); first != last; ++first) if (holds(*first)) ++found;
    return found;
}
void for_each(Iterator first, const Iterator last, Callable visit) {
    for (_count(first, last); first != last; ++first) visit(*first);
}
bool equal(Iterator first, const Iterator last, Iterator other, Callable same = equal_to<>()) {
    _count(first, last);
    while (first != last && same(*first, *other)) ++first, ++other;
    return first == last;
}
bool equal(const Iterator first, const Iterator last, const Iterator other, const Iterator other_last) {
    return _count(first, last) == _count(other, other_last) && equal(first, last, other);
}

void fill(Iterator first, const Iterator last, const auto& value) {
    if (_is_pointer(first) && _is_simple(*first)) return _fill(first, _count(first, last), (decltype(*first))value);
    for (_count(first, last); first != last; ++first) *first = value;
}
void fill_n(const Iterator first, const long long count, const auto& value) {
    if (count > 0) fill(first, first + count, value);
}
void iota(Iterator first, const Iterator last, Number value) {
    for (_count(first, last); first != last; ++first, ++value) *first = value;
}
void generate(Iterator first, const Iterator last, Callable make) {
    for (_count(first, last); first != last; ++first) *first = make();
}
void generate_n(const Iterator first, const long long count, Callable make) { generate(first, first + count, make); }
auto copy(Iterator first, const Iterator last, Output to) {
    for (_count(first, last); first != last; ++first) _give(to, *first);
    return to;
}
auto copy_n(const Iterator first, const long long count, Output to) { return copy(first, first + count, to); }
auto copy_if(Iterator first, const Iterator last, Output to, Callable holds) {
    for (_count(first, last); first != last; ++first) if (holds(*first)) _give(to, *first);
    return to;
}
auto copy_backward(const Iterator first, const Iterator last, const Iterator to) {
    return _turned(copy(_turned(last), _turned(first), _turned(to)));
}
auto reverse_copy(const Iterator first, const Iterator last, Output to) { return copy(_turned(last), _turned(first), to); }
auto rotate_copy(const Iterator first, const Iterator middle, const Iterator last, Output to) {
    return copy(first, middle, copy(middle, last, to));
}
auto remove_copy(Iterator first, const Iterator last, Output to, const auto& value) {
    for (_count(first, last); first != last; ++first) if (!(*first == value)) _give(to, *first);
    return to;
}
auto remove_copy_if(Iterator first, const Iterator last, Output to, Callable holds) {
    for (_count(first, last); first != last; ++first) if (!holds(*first)) _give(to, *first);
    return to;
}
auto unique_copy(const Iterator first, const Iterator last, Output to) {
    _count(first, last);
    for (auto place = first; place != last; ++place) if (place == first || !(place[-1] == *place)) _give(to, *place);
    return to;
}
auto transform(Iterator first, const Iterator last, Output to, Callable change) {
    for (_count(first, last); first != last; ++first) _give(to, change(*first));
    return to;
}
auto transform(Iterator first, const Iterator last, Iterator other, Output to, Callable change) {
    for (_count(first, last); first != last; ++first, ++other) _give(to, change(*first, *other));
    return to;
}
void replace(Iterator first, const Iterator last, const auto& old, const auto& value) {
    for (_count(first, last); first != last; ++first) if (*first == old) *first = value;
}
void replace_if(Iterator first, const Iterator last, Callable holds, const auto& value) {
    for (_count(first, last); first != last; ++first) if (holds(*first)) *first = value;
}

// Moves an item down to those that are kept.
void _keep(auto& kept, const Iterator place) {
    if (kept != place) *kept = move(*place);
    ++kept;
}
auto remove(Iterator first, const Iterator last, const auto& value) {
    auto kept = first;
    for (_count(first, last); first != last; ++first) if (!(*first == value)) _keep(kept, first);
    return kept;
}
auto remove_if(Iterator first, const Iterator last, Callable holds) {
    auto kept = first;
    for (_count(first, last); first != last; ++first) if (!holds(*first)) _keep(kept, first);
    return kept;
}
auto unique(Iterator first, const Iterator last, Callable same = equal_to<>()) {
    if (_count(first, last) == 0) return last;
    auto kept = first + 1;
    for (++first; first != last; ++first) if (!same(kept[-1], *first)) _keep(kept, first);
    return kept;
}
void erase(auto& whole, const auto& value) { whole.erase(remove(whole.begin(), whole.end(), value), whole.end()); }

void iter_swap(const Iterator first, const Iterator second) { swap(*first, *second); }
void swap_ranges(Iterator first, const Iterator last, Iterator other) {
    for (_count(first, last); first != last; ++first, ++other) swap(*first, *other);
}
void reverse(Iterator first, Iterator last) {
    for (long long pairs = _count(first, last) / 2; pairs > 0; --pairs, ++first) {
        --last;
        swap(*first, *last);
    }
}
auto rotate(const Iterator first, const Iterator middle, const Iterator last) {
    reverse(first, middle);
    reverse(middle, last);
    reverse(first, last);
    return first + (last - middle);
}
auto partition(Iterator first, Iterator last, Callable holds) {
    for (first = find_if_not(first, last, holds); first != last; first = find_if_not(first, last, holds)) {
        --last;
        while (last != first && !holds(*last)) --last;
        if (last != first) {
            swap(*first, *last);
            ++first;
        }
    }
    return first;
}
auto stable_partition(const Iterator first, const Iterator last, Callable holds) {
    vector<decltype(*first)> others;
    auto kept = first;
    for (auto place = first; place != last; ++place) {
        if (holds(*place)) _keep(kept, place);
        else others.push_back(*place);
    }
    copy(others.begin(), others.end(), kept);
    return kept;
}
auto exchange(auto& place, const auto& value) {
    auto old = place;
    place = value;
    return old;
}

auto accumulate(Iterator first, const Iterator last, auto total) {
    for (_count(first, last); first != last; ++first) total = total + *first;
    return total;
}
auto accumulate(Iterator first, const Iterator last, auto total, Callable add) {
    for (_count(first, last); first != last; ++first) total = add(total, *first);
    return total;
}
auto reduce(const Iterator first, const Iterator last, const auto& total) { return accumulate(first, last, total); }
auto reduce(const Iterator first, const Iterator last) { return accumulate(first, last, (decltype(*first))0); }
auto inner_product(Iterator first, const Iterator last, Iterator other, auto total) {
    for (_count(first, last); first != last; ++first, ++other) total = total + *first * *other;
    return total;
}
auto partial_sum(Iterator first, const Iterator last, Output to) {
    decltype(*first) total = 0;
    for (_count(first, last); first != last; ++first) _give(to, total += *first);
    return to;
}
auto adjacent_difference(Iterator first, const Iterator last, Output to) {
    decltype(*first) before = 0;
    for (_count(first, last); first != last; ++first) {
        const auto value = *first;
        _give(to, value - exchange(before, value));
    }
    return to;
}
auto __gcd(Number first, Number second) {
    while (second != 0) {
        const auto rest = first % second;
        first = second;
        second = rest;
    }
    return first;
}
auto gcd(const Number first, const Number second) {
    decltype(first + second) zero = 0;
    return __gcd(zero + abs(first), zero + abs(second));
}
auto lcm(const Number first, const Number second) {
    return first == 0 || second == 0 ? 0 : abs(first) / gcd(first, second) * abs(second);
}
