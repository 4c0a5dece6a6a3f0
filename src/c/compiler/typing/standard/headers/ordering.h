// What puts items in order, or relies on their order. Equal items end up where gcc's library leaves them.

auto min(const auto& first, const auto& second, Callable before) { return before(second, first) ? second : first; }
auto max(const auto& first, const auto& second, Callable before) { return before(first, second) ? second : first; }
auto min(const auto& first, const auto& second) { return second < first ? second : first; }
auto max(const auto& first, const auto& second) { return first < second ? second : first; }
auto minmax(const auto& first, const auto& second) { return make_pair(min(first, second), max(second, first)); }
auto clamp(const Number value, const Number least, const Number most) { return min(max(value, least), most); }

auto min_element(Iterator first, const Iterator last, Callable before = _order(0)) {
    if (_count(first, last) == 0) return last;
    auto least = first;
    for (++first; first != last; ++first) if (before(*first, *least)) least = first;
    return least;
}
auto max_element(Iterator first, const Iterator last, Callable before = _order(0)) {
    if (_count(first, last) == 0) return last;
    auto most = first;
    for (++first; first != last; ++first) if (before(*most, *first)) most = first;
    return most;
}
auto minmax_element(const Iterator first, const Iterator last) {
    if (first == last) return make_pair(last, last);
    return make_pair(min_element(first, last), max_element(_turned(last), _turned(first)).base() - 1);
}
bool is_permutation(const Iterator first, const Iterator last, const Iterator other) {
    const auto other_last = other + _count(first, last);
    vector<decltype(*first)> one(first, last);
    vector<decltype(*first)> another(other, other_last);
    make_heap(one.begin(), one.end());
    sort_heap(one.begin(), one.end());
    make_heap(another.begin(), another.end());
    sort_heap(another.begin(), another.end());
    return one == another;
}
bool is_sorted(Iterator first, const Iterator last, Callable before = _order(0)) {
    if (_count(first, last) == 0) return true;
    while (first + 1 != last && !before(first[1], *first)) ++first;
    return first + 1 == last;
}
bool lexicographical_compare(Iterator first, const Iterator last, Iterator other, const Iterator other_last) {
    _count(first, last);
    while (first != last && other != other_last && !(*first < *other) && !(*other < *first)) ++first, ++other;
    return other != other_last && (first == last || *first < *other);
}

auto lower_bound(Iterator first, const Iterator last, const auto& value, Callable before = _order(0)) {
    for (long long count = last - first; count > 0; count /= 2) {
        if (before(first[count / 2], value)) {
            first += count / 2 + 1;
            --count;
        }
    }
    return first;
}
auto upper_bound(Iterator first, const Iterator last, const auto& value, Callable before = _order(0)) {
    for (long long count = last - first; count > 0; count /= 2) {
        if (!before(value, first[count / 2])) {
            first += count / 2 + 1;
            --count;
        }
    }
    return first;
}
auto equal_range(const Iterator first, const Iterator last, const auto& value, Callable before = _order(0)) {
    return make_pair(lower_bound(first, last, value, before), upper_bound(first, last, value, before));
}
bool binary_search(const Iterator first, const Iterator last, const auto& value, Callable before = _order(0)) {
    const auto found = lower_bound(first, last, value, before);
    return found != last && !before(value, *found);
}

// Goes through two sorted ranges, and gives the items that are only in the first, only in the second, or in both.
auto _combine(Iterator first, const Iterator last, Iterator other, const Iterator other_last, Output to,
              const bool of_first, const bool of_second, const bool of_both) {
    _count(first, last);
    _count(other, other_last);
    while (first != last || other != other_last) {
        const bool is_first = other == other_last || first != last && *first < *other;
        const bool is_second = !is_first && (first == last || *other < *first);
        if (is_second) {
            if (of_second) _give(to, *other);
        } else {
            if (is_first ? of_first : of_both) _give(to, *first);
            ++first;
        }
        if (!is_first) ++other;
    }
    return to;
}
auto set_union(const Iterator first, const Iterator last, const Iterator other, const Iterator other_last, Output to) {
    return _combine(first, last, other, other_last, to, true, true, true);
}
auto set_intersection(const Iterator first, const Iterator last, const Iterator other, const Iterator other_last, Output to) {
    return _combine(first, last, other, other_last, to, false, false, true);
}
auto set_difference(const Iterator first, const Iterator last, const Iterator other, const Iterator other_last, Output to) {
    return _combine(first, last, other, other_last, to, true, false, false);
}
auto set_symmetric_difference(const Iterator first, const Iterator last, const Iterator other, const Iterator other_last, Output to) {
    return _combine(first, last, other, other_last, to, true, true, false);
}
auto merge(Iterator first, const Iterator last, Iterator other, const Iterator other_last, Output to, Callable before = _order(0)) {
    for (long long left = _count(first, last) + _count(other, other_last); left > 0; --left) {
        if (first == last || other != other_last && before(*other, *first)) _give(to, *other++);
        else _give(to, *first++);
    }
    return to;
}
bool includes(Iterator first, const Iterator last, Iterator other, const Iterator other_last) {
    for (_count(first, last); first != last && other != other_last && !(*other < *first); ++first) {
        if (!(*first < *other)) ++other;
    }
    return other == other_last;
}

bool next_permutation(const Iterator first, const Iterator last, Callable before = _order(0)) {
    if (_count(first, last) < 2) return false;
    auto tail = last - 1;
    while (tail != first && !before(tail[-1], *tail)) --tail;
    if (tail != first) {
        auto larger = last - 1;
        while (!before(tail[-1], *larger)) --larger;
        swap(tail[-1], *larger);
    }
    reverse(tail, last);
    return tail != first;
}
bool prev_permutation(const Iterator first, const Iterator last) { return next_permutation(first, last, greater<>()); }

// Moves the item at `index` up, but not above `top`.
void _rise(const Iterator first, long long index, const long long top, Callable before) {
    while (index > top && before(first[(index - 1) / 2], first[index])) {
        swap(first[(index - 1) / 2], first[index]);
        index = (index - 1) / 2;
    }
}
// Sinks the item at `top` along the larger children to the bottom, and lets it rise from there.
void _sink(const Iterator first, const long long top, const long long count, Callable before) {
    long long index = top;
    while (2 * index + 1 < count) {
        long long child = 2 * index + 2;
        if (child == count || before(first[child], first[child - 1])) --child;
        swap(first[index], first[child]);
        index = child;
    }
    _rise(first, index, top, before);
}
void push_heap(const Iterator first, const Iterator last, Callable before = _order(0)) {
    _rise(first, last - first - 1, 0, before);
}
void pop_heap(const Iterator first, const Iterator last, Callable before = _order(0)) {
    if (last - first < 2) return;
    swap(*first, last[-1]);
    _sink(first, 0, last - first - 1, before);
}
void make_heap(const Iterator first, const Iterator last, Callable before = _order(0)) {
    const long long count = _count(first, last);
    for (long long top = count / 2 - 1; top >= 0; --top) _sink(first, top, count, before);
}
void sort_heap(const Iterator first, Iterator last, Callable before = _order(0)) {
    for (_count(first, last); last - first > 1; --last) pop_heap(first, last, before);
}

// Splits a range around the middle one of three of its items, and gives where the larger ones start.
auto _split(const Iterator first, const Iterator last, Callable before) {
    auto low = first + 1;
    auto middle = first + _count(first, last) / 2;
    auto high = last - 1;
    if (!before(*low, *middle)) swap(low, middle);
    if (!before(*middle, *high)) middle = before(*low, *high) ? high : low;
    swap(*first, *middle);
    low = first + 1;
    high = last;
    for (bool goes_on = true; goes_on;) {
        while (before(*low, *first)) ++low;
        --high;
        while (before(*first, *high)) --high;
        goes_on = low < high;
        if (goes_on) {
            swap(*low, *high);
            ++low;
        }
    }
    return low;
}
// Quicksort down to 16 items, with heapsort where it goes too deep, and then insertion.
void sort(const Iterator first, const Iterator last, Callable before = _order(0)) {
    const long long count = _count(first, last);
    if (count > 16) {
        long long depth = 0;
        for (long long left = count; left > 1; left /= 2) depth += 2;
        vector<long long> waiting = {0, count, depth};
        while (!waiting.empty()) {
            const long long top = waiting.size() - 3;
            const auto from = first + waiting[top];
            auto to = first + waiting[top + 1];
            depth = waiting[top + 2];
            waiting.resize(top);
            while (to - from > 16 && depth > 0) {
                const auto cut = _split(from, to, before);
                --depth;
                waiting.insert(waiting.end(), {cut - first, to - first, depth});
                to = cut;
            }
            if (to - from > 16) {
                make_heap(from, to, before);
                sort_heap(from, to, before);
            }
        }
    }
    for (long long index = 1; index < count; ++index) {
        auto place = first + index;
        while (place != first && before(*place, place[-1])) {
            swap(*place, place[-1]);
            --place;
        }
        _count(place, first + index);
    }
}
// C's comparisons take addresses, and give a sign.
bool _is_before(const Iterator item, const Iterator other, Callable compare, const bool is_of_c) {
    if (is_of_c) return compare(other, item) > 0;
    return compare(*item, *other);
}
// Merges ever longer runs of indices, and then moves each item once.
void _merge_sort(const Iterator first, const Iterator last, Callable compare, const bool is_of_c) {
    const long long count = _count(first, last);
    vector<long long> order(count);
    vector<long long> merged(count);
    iota(order.begin(), order.end(), 0);
    for (long long run = 1; run < count; run *= 2) {
        _count(first, last);
        for (long long start = 0; start < count; start += 2 * run) {
            const long long middle = min(start + run, count);
            const long long stop = min(middle + run, count);
            long long left = start;
            long long right = middle;
            for (long long place = start; place < stop; ++place) {
                if (left == middle || right < stop && _is_before(first + order[right], first + order[left], compare, is_of_c)) merged[place] = order[right++];
                else merged[place] = order[left++];
            }
        }
        swap(order, merged);
    }
    for (long long start = 0; start < count; ++start) {
        long long place = start;
        while (order[place] != start) {
            const long long source = order[place];
            swap(first[place], first[source]);
            order[place] = place;
            place = source;
        }
        order[place] = place;
    }
}
void stable_sort(const Iterator first, const Iterator last, Callable before = _order(0)) {
    _merge_sort(first, last, before, false);
}
void qsort(const Iterator first, const size_t count, const size_t bytes, Callable compare) {
    if (bytes != sizeof(*first)) _misread(first);
    _merge_sort(first, first + count, compare, true);
}
void* bsearch(const Iterator key, const Iterator first, const size_t count, const size_t bytes, Callable compare) {
    if (bytes != sizeof(*first)) _misread(first);
    void* found = 0;
    long long low = 0;
    long long high = count;
    while (low < high && found == 0) {
        const long long middle = (low + high) / 2;
        const int sign = compare(key, first + middle);
        if (sign == 0) found = first + middle;
        if (sign < 0) high = middle;
        else low = middle + 1;
    }
    return found;
}
// Sorting it all is one of the results that the standard allows.
void nth_element(const Iterator first, const Iterator nth, const Iterator last, Callable before = _order(0)) {
    sort(first, last, before);
}
void partial_sort(const Iterator first, const Iterator middle, const Iterator last, Callable before = _order(0)) {
    sort(first, last, before);
}
