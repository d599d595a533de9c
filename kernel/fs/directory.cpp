#include "kernel/fs/directory.h"

namespace {

// Replaces `entry`, a directory, by the entry of that name within it.
Error descend(const Fat12& volume, StringView name, FileEntry& entry) {
    if (!entry.is(FileEntry::directory)) return file_error::not_found;
    Directory directory(volume, entry);
    while (const auto candidate = directory.next()) {
        if (candidate->is(FileEntry::volume_label) || !equal_ignoring_case(candidate->name, name)) continue;
        entry = *candidate;
        return volume.open(entry);
    }
    TRY(directory.error());
    return file_error::not_found;
}

}  // namespace

Optional<FileEntry> Directory::next() {
    while (offset_ < directory_.size) {
        if (offset_ % sector_bytes == 0) error_ = volume_.read(directory_, offset_ / sector_bytes, sector_);
        const Bytes raw = Bytes(sector_).subspan(offset_ % sector_bytes, FileEntry::bytes);
        if (error_ || raw[0] == FileEntry::end_mark) break;
        offset_ += FileEntry::bytes;
        Optional<FileEntry> entry = parse_file_entry(raw);
        if (!entry) continue;
        entry->offset = offset_ - FileEntry::bytes;
        return entry;
    }
    offset_ = directory_.size;
    return {};
}

Error open_path(const Fat12& volume, StringView path, FileEntry& found) {
    constexpr StringView drive = "A:";
    if (equal_ignoring_case(path.substr(0, drive.size()), drive)) path = path.substr(drive.size());
    found = volume.root();
    while (!path.empty()) {
        const size_t length = min(path.find('/').value_or(path.size()), path.find('\\').value_or(path.size()));
        const StringView name = path.substr(0, length);
        if (!name.empty() && name != ".") TRY(descend(volume, name, found));
        path = path.substr(max(length, 1U));
    }
    return no_error;
}
