#pragma once

#include <algorithm>
#include <vector>

namespace quartet::sokoban::solver {

/// A vector with signed indices, since squares are found by adding offsets that may be negative.
template <typename Value>
class SignedVector : public std::vector<Value> {
    using Base = std::vector<Value>;

public:
    SignedVector() = default;
    explicit SignedVector(int count, const Value& initial = {})
        : Base(static_cast<std::size_t>(count), initial) {}

    Value& operator[](int index) { return this->data()[index]; }
    const Value& operator[](int index) const { return this->data()[index]; }
    int count() const { return static_cast<int>(this->size()); }
    void fill(const Value& value) { std::fill(this->begin(), this->end(), value); }
};

} // namespace quartet::sokoban::solver
