#pragma once

#include "kernel/fs/fat12.h"

// Lengthens a file in the root directory to `size`, or makes it if it is missing. What it held is kept, and what is
// added is zero up to `zeroed_size`. Wherever this is cut short the other files are whole, and it can be run again.
// `name` is padded as in a directory, such as "SAVE    DAT"; `existing` is the file's entry, or null.
Error grow_file(Fat12& volume, StringView name, const FileEntry* existing, uint32_t size, uint32_t zeroed_size);
