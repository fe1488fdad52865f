#pragma once

#include "core/base/Bytes.hpp"
#include "core/runner/BaseImage.hpp"
#include "core/runner/MemoryMap.hpp"

#include <sys/types.h>

#include <array>
#include <cfenv>
#include <memory>
#include <vector>

namespace arcade {

/// The memory, mappings and open files of a single-threaded runner. It must be allocated in a
/// region that `map` excludes.
class ProcessSnapshot {
public:
    /// A snapshot holds at most this much memory, so that taking one fits in a tick.
    static constexpr std::size_t maxStateSize = 32 * mebibyte;

    /// Captures the process. Pages and files equal to those of `previous`, which may be null, are
    /// shared with it. Throws ErrorCode::LimitExceeded past maxStateSize, or std::bad_alloc.
    ProcessSnapshot(MemoryMap& map, const ProcessSnapshot* previous);

    /// Throws an Error if a mapping cannot be made again.
    void restore(MemoryMap& map, const BaseImage& baseImage) const;

    [[nodiscard]] std::size_t getStateSize() const { return pages_.size() * sizeof(Page); }

private:
    using Page = std::array<char, 4096>;

    struct SavedPage {
        char* address;
        std::shared_ptr<const Page> content;
    };

    struct SavedFile {
        int descriptor;
        ino_t inode;
        off_t offset;
        /// Keeps the file open after the game has closed it.
        std::shared_ptr<const Fd> duplicate;
    };

    void savePages(MemoryMap& map, const ProcessSnapshot* previous);
    void saveFiles(const ProcessSnapshot* previous);
    void restoreLayout(MemoryMap& map, const BaseImage& baseImage) const;
    void restorePages() const;
    void restoreFiles() const;

    std::shared_ptr<const MemoryLayout> layout_;
    /// In order of address.
    std::vector<SavedPage> pages_;
    std::vector<SavedFile> files_;
    long programBreak_;
    std::fenv_t floatEnvironment_{};
};

} // namespace arcade
