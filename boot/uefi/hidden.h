// Comes before every file. It tells GCC that all symbols are in this program, so that none is reached through a table.
#pragma GCC visibility push(hidden)
