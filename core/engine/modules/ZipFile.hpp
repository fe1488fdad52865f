#pragma once

#include "core/os/Files.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct zip;

// libzip is loaded on first use, because it and its dependencies would slow every start of the
// host. Errors give the cause without the archive's path.
namespace arcade {

/// Reads an untrusted zip archive.
class ZipReader {
public:
    enum class EntryType { File, Directory, Special };

    struct Entry {
        std::string name;
        EntryType type;
        /// As declared. read() fails if the content differs.
        std::uint64_t size;
        std::uint32_t checksum;
        std::uint64_t index;
    };

    /// Refuses more than `maxEntryCount` entries before it allocates memory for them.
    ZipReader(const Fd& file, std::size_t maxEntryCount);

    [[nodiscard]] const std::vector<Entry>& getEntries() const { return entries_; }
    /// Passes the content of `entry` to `consume` in blocks. Every block but the last is 64 KiB.
    void read(const Entry& entry, const std::function<void(std::string_view)>& consume) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::vector<Entry> entries_;
};

/// Writes an archive with the content of a file under each name. The same content gives the same
/// bytes.
void writeZipFile(const Path& output, const std::map<std::string, Path>& files);

} // namespace arcade
