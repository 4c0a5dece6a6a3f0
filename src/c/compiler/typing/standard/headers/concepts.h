// The library's methods and algorithms, in a small part of C++. They are typed anew at each call.
//
// A body has only expressions, declarations of one name, `if` with no `else if`, `for`, `while`, and `return` outside
// loops. A `for` over a List is written out once for each value. An `if` on a constant leaves its other branch out.
// In a method, `self` is the object. `is_used` is whether the caller wants the result. Only these files can call what
// starts with one `_`.

// The object's own types.
typedef int Self;
typedef int Item;
typedef int Key;

// Parameters that take any type of a kind.
typedef int Iterator;
// An iterator, or the container that `back_inserter` stands for.
typedef int Output;
typedef int Number;
typedef int Callable;
typedef int Time;
// `nullopt`.
typedef int Nothing;
// Values in braces.
typedef int List;
// All the other arguments, for a constructor.
typedef int Rest;

// What the compiler and the machine supply:
//
// _size(c), _row(c)          how many items, and a pointer to the first
// _at(c, index), _end(c)     an iterator
// _index(c, iterator)        its index, or a fault if it is not c's
// _count(first, last)        how many items, or a fault if they are no range. It charges for a pass over them
// _turned(iterator)          the one that goes the other way
// _open(c, index, count)     makes room for items with no values, and gives an iterator to the first
// _close(c, index, count)    takes items out
// _build(place[, value])     gives a new item its first value
// _reserve, _capacity, _fill(pointer, count, value), _length(list)
// _key(c, item), _order(c)   an item's key, and what compares two keys
// _splice(s, index, removed, characters, count), _spell(s, number), _whole_number, _unsigned_number, _real_number
// _empty(c), _outside(c, index), _missing(c), _misread(p)    faults
// _seed, _draw, _span, _uniform(engine, most), _canonical, _now, _epoch, _ticks(time, like)
// _is_simple, _is_pointer, _is_array, _is_container, _is_sorted, _repeats    constants
