// Bugs panic; bad input returns. Assertions stay on in every build.
#pragma once

#include <stddef.h>

// The kernel panics; host programs link a version that aborts.
[[noreturn]] void assertion_failed(const char* file, int line);
[[noreturn]] void index_failed(size_t index, size_t size);

#define ASSERT(condition) (__builtin_expect(!!(condition), 1) ? void(0) : assertion_failed(__FILE__, __LINE__))

// As ASSERT(index < size), but reports both.
#define ASSERT_INDEX(index, size) (__builtin_expect((index) < (size), 1) ? void(0) : index_failed(index, size))
