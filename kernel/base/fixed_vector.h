#pragma once

#include <stddef.h>

#include "kernel/base/assert.h"

// A vector with its storage inside it, since there is no heap.
template <class T, size_t Capacity>
class FixedVector {
public:
    static constexpr size_t capacity() { return Capacity; }
    constexpr size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }
    constexpr T* data() { return items_; }
    constexpr const T* data() const { return items_; }
    constexpr T* begin() { return items_; }
    constexpr const T* begin() const { return items_; }
    constexpr T* end() { return items_ + size_; }
    constexpr const T* end() const { return items_ + size_; }
    constexpr T& back() { return (*this)[size_ - 1]; }
    constexpr const T& back() const { return (*this)[size_ - 1]; }

    constexpr T& operator[](size_t index) {
        ASSERT_INDEX(index, size_);
        return items_[index];
    }
    constexpr const T& operator[](size_t index) const {
        ASSERT_INDEX(index, size_);
        return items_[index];
    }

    // For callers that know there is room.
    constexpr void push_back(const T& item) {
        ASSERT_INDEX(size_, Capacity);
        items_[size_++] = item;
    }

    // Drops the item and returns false when full.
    constexpr bool try_push_back(const T& item) {
        if (full()) return false;
        items_[size_++] = item;
        return true;
    }

    constexpr void insert(size_t index, const T& item) {
        ASSERT(index <= size_ && !full());
        for (size_t at = size_++; at > index; --at) items_[at] = items_[at - 1];
        items_[index] = item;
    }

    constexpr void erase(size_t index) {
        ASSERT_INDEX(index, size_);
        for (--size_; index < size_; ++index) items_[index] = items_[index + 1];
    }

    // Keeps the order of the rest.
    template <class Matches>
    constexpr void erase_if(Matches matches) {
        size_t kept = 0;
        for (size_t at = 0; at < size_; ++at) {
            if (matches(items_[at])) continue;
            if (kept != at) items_[kept] = items_[at];
            ++kept;
        }
        size_ = kept;
    }

    constexpr void pop_back() { erase(size_ - 1); }
    constexpr void clear() { size_ = 0; }

private:
    size_t size_ = 0;
    T items_[Capacity]{};
};
