#include "kernel/base/assert.h"

// For a host program that has only assertion_failed.
[[gnu::weak]] void index_failed(size_t /*index*/, size_t /*size*/) { assertion_failed(__FILE__, __LINE__); }
