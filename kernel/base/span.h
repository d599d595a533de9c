#pragma once

#include <stddef.h>
#include <stdint.h>

#include "kernel/base/assert.h"

// A bounds-checked view of items that live elsewhere.
template <class T>
class Span {
public:
    constexpr Span() = default;
    constexpr Span(T* data, size_t size) : data_(data), size_(size) {}

    template <size_t Size>
    constexpr Span(T (&items)[Size]) : Span(items, Size) {}

    template <class Range>
    requires requires(Range& range, T* item) { item = range.data(); }
    constexpr Span(Range&& range) : Span(range.data(), range.size()) {}

    constexpr T* data() const { return data_; }
    constexpr size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr T* begin() const { return data_; }
    constexpr T* end() const { return data_ + size_; }

    constexpr T& operator[](size_t index) const {
        ASSERT_INDEX(index, size_);
        return data_[index];
    }

    constexpr Span subspan(size_t start, size_t count) const {
        ASSERT(start <= size_ && count <= size_ - start);
        return {data_ + start, count};
    }
    constexpr Span subspan(size_t start) const { return subspan(start, size_ - start); }
    constexpr Span first(size_t count) const { return subspan(0, count); }

private:
    T* data_ = nullptr;
    size_t size_ = 0;
};

using Bytes = Span<const uint8_t>;
