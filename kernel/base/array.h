#pragma once

#include <stddef.h>

#include "kernel/base/assert.h"

template <class T, size_t Size>
struct Array {
    T items[Size];

    static constexpr size_t size() { return Size; }
    constexpr T* data() { return items; }
    constexpr const T* data() const { return items; }
    constexpr T* begin() { return items; }
    constexpr const T* begin() const { return items; }
    constexpr T* end() { return items + Size; }
    constexpr const T* end() const { return items + Size; }

    constexpr T& operator[](size_t index) {
        ASSERT_INDEX(index, Size);
        return items[index];
    }
    constexpr const T& operator[](size_t index) const {
        ASSERT_INDEX(index, Size);
        return items[index];
    }

    constexpr void fill(const T& value) {
        for (T& item : items) item = value;
    }

    constexpr bool operator==(const Array&) const = default;
};
