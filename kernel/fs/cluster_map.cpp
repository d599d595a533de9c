#include "kernel/fs/cluster_map.h"

#include "kernel/fs/directory.h"

Error ClusterMap::build(const Fat12& volume, const FileEntry* spared) {
    FileEntry directory = volume.root();
    TRY(search(volume, directory, spared));
    while (Use* next = find_if(uses_, [](Use use) { return use == Use::directory_to_search; })) {
        *next = Use::taken;
        directory.first_cluster = next - uses_.begin();
        TRY(volume.open(directory));
        TRY(search(volume, directory, nullptr));
    }
    return no_error;
}

Error ClusterMap::search(const Fat12& volume, const FileEntry& opened, const FileEntry* spared) {
    Directory directory(volume, opened);
    while (auto entry = directory.next()) {
        if (entry->is(FileEntry::volume_label) || (spared != nullptr && entry->offset == spared->offset)) continue;
        if (volume.open(*entry) != no_error) complete_ = false;
        Use use = entry->is(FileEntry::directory) ? Use::directory_to_search : Use::taken;
        for (uint32_t at = entry->first_cluster; volume.is_cluster(at) && !taken(at); at = volume.next_cluster(at)) {
            uses_[at] = use;
            use = Use::taken;
        }
    }
    return directory.error();
}
