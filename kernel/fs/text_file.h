#pragma once

#include "kernel/fs/fat12.h"

// Reads an opened file line by line, as DOS, Windows, Unix or a Mac saved it: lines end in CRLF, LF or CR or with
// the file, Ctrl-Z ends the file, and a UTF-8 byte order mark is skipped.
class TextFile {
public:
    static constexpr size_t piece_bytes_max = 1024;  // A longer line comes in several pieces.

    struct Piece {
        Span<char> text;  // Valid until the next call.
        bool ends_line;
        bool plain;  // It has no tab, no other control code and nothing beyond ASCII.
    };

    TextFile(const Fat12& volume, const FileEntry& file);

    // Nothing at the end, or after an error.
    Optional<Piece> next();
    Error error() const { return error_; }

private:
    static constexpr size_t buffer_sectors = 18;  // A floppy's track: each read waits for the disk to come round.

    bool refill();

    const Fat12& volume_;
    FileEntry file_;
    uint32_t offset_ = 0;
    Bytes unread_;
    Error error_ = no_error;
    bool after_cr_ = false;
    Array<char, piece_bytes_max> piece_;
    Array<uint8_t, buffer_sectors * sector_bytes> buffer_;
};
