#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

#include <cstdio>
#include <cstdlib>

#include "kernel/base/assert.h"
#include "tests/unit/support/test.h"

extern "C" void __sanitizer_print_stack_trace();  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)

void assertion_failed(const char* file, int line) {
    std::fprintf(stderr, "%s:%d: assertion failed\n", file, line);
    __sanitizer_print_stack_trace();
    std::abort();
}

void index_failed(size_t index, size_t size) {
    std::fprintf(stderr, "index %td is out of range for size %zu\n", static_cast<ptrdiff_t>(index), size);
    __sanitizer_print_stack_trace();
    std::abort();
}

int quick_or_soak(int quick, int soak) { return std::getenv("PHOSPHOR_SOAK") != nullptr ? soak : quick; }
