#include "core/runner/ProcessSnapshot.hpp"

#include "core/os/Files.hpp"
#include "core/runner/Descriptors.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstring>
#include <span>

namespace arcade {
namespace {

/// What a game maps itself may have been writable once, whatever its protection is now. Of shared
/// mappings it can write only anonymous ones, which the kernel lists as /dev/zero.
bool holdsState(const MemoryRegion& region) {
    return (region.protection & PROT_WRITE) != 0 ||
           (region.isShared ? region.path.starts_with("/dev/zero") : !region.isLibrary);
}

/// True if only the region's private pages are saved. For a small region it is quicker to compare
/// every page than to ask the kernel which they are. A game's mapping of a file is never read
/// whole, since it can extend past the end of the file.
bool isSparse(const MemoryRegion& region) {
    return !region.isShared &&
           (region.getSize() > mebibyte / 2 || !(region.isAnonymous() || region.isLibrary));
}

template <class Function> void withAccess(const MemoryRegion& region, Function function) {
    constexpr int access = PROT_READ | PROT_WRITE;
    const auto protect = [&](int protection) {
        if ((region.protection & access) != access) {
            checkSyscall(mprotect(region.begin, region.getSize(), protection), "mprotect");
        }
    };
    protect(access);
    function();
    protect(region.protection);
}

/// Calls `callback` for each part of `region` that no anonymous region of `layout` covers.
void forEachUncoveredRange(const MemoryRegion& region, const MemoryLayout& layout,
                           const RangeCallback& callback) {
    char* begin = region.begin;
    for (const MemoryRegion& other : layout) {
        if (other.isAnonymous() && other.end > begin && other.begin < region.end) {
            if (other.begin > begin) {
                callback(begin, other.begin);
            }
            begin = other.end;
        }
    }
    if (begin < region.end) {
        callback(begin, region.end);
    }
}

void mapFile(const MemoryRegion& region, const BaseImage& baseImage) {
    // A shared anonymous mapping is a file that cannot be opened.
    const bool isSharedMemory = region.isShared && holdsState(region);
    const Fd file = baseImage.backs(region) ? duplicatePrivately(baseImage.getFile().get())
                    : isSharedMemory        ? Fd()
                                            : Fd(open(region.path.c_str(), O_RDONLY));
    checkMapping(mmap(region.begin, region.getSize(), region.protection,
                      MAP_FIXED | (region.isShared ? MAP_SHARED : MAP_PRIVATE) |
                          (isSharedMemory ? MAP_ANONYMOUS : 0),
                      file.get(), isSharedMemory ? 0 : static_cast<off_t>(region.fileOffset)));
}

/// Calls `function` with each descriptor that the game has open.
template <class Function> void forEachGameDescriptor(Function function) {
    pollfd entries[firstPrivateDescriptor - firstGameDescriptor];
    for (int descriptor = firstGameDescriptor; pollfd& entry : entries) {
        entry = {descriptor++, 0, 0};
    }
    checkSyscall(poll(entries, std::size(entries), 0), "poll");
    for (const pollfd& entry : entries) {
        if (entry.revents != POLLNVAL) {
            function(entry.fd);
        }
    }
}

} // namespace

ProcessSnapshot::ProcessSnapshot(MemoryMap& map, const ProcessSnapshot* previous)
    : layout_(map.getLayout()), programBreak_(syscall(SYS_brk, 0)) {
    std::fegetenv(&floatEnvironment_);
    saveFiles(previous);
    savePages(map, previous);
}

void ProcessSnapshot::savePages(MemoryMap& map, const ProcessSnapshot* previous) {
    pages_.reserve(previous != nullptr ? previous->pages_.size() : 0);
    // The addresses come first, so that a state that is too large is refused before any copying.
    const RangeCallback addRange = [this](char* begin, char* end) {
        checkLimit(getStateSize() + static_cast<std::size_t>(end - begin), maxStateSize,
                   "bytes of state");
        for (; begin < end; begin += sizeof(Page)) {
            pages_.push_back({begin});
        }
    };
    for (const MemoryRegion& region : *layout_) {
        if (holdsState(region)) {
            isSparse(region) ? map.forEachPrivateRun(region, addRange)
                             : addRange(region.begin, region.end);
        }
    }

    std::span<const SavedPage> oldPages;
    if (previous != nullptr) {
        oldPages = previous->pages_;
    }
    const auto savePage = [&](SavedPage& page) {
        while (!oldPages.empty() && oldPages.front().address < page.address) {
            oldPages = oldPages.subspan(1);
        }
        const bool isUnchanged = !oldPages.empty() && std::memcmp(oldPages.front().content.get(),
                                                                  page.address, sizeof(Page)) == 0;
        page.content = isUnchanged
                           ? oldPages.front().content
                           : std::make_shared<const Page>(*reinterpret_cast<Page*>(page.address));
    };
    for (auto page = pages_.begin(); const MemoryRegion& region : *layout_) {
        if (page != pages_.end() && page->address < region.end) {
            withAccess(region, [&] {
                for (; page != pages_.end() && page->address < region.end; ++page) {
                    savePage(*page);
                }
            });
        }
    }
}

void ProcessSnapshot::saveFiles(const ProcessSnapshot* previous) {
    forEachGameDescriptor([&](int descriptor) {
        struct stat status{};
        checkSyscall(syscall(SYS_fstat, descriptor, &status), "fstat");
        SavedFile file{descriptor, status.st_ino, lseek(descriptor, 0, SEEK_CUR)};
        if (previous != nullptr) {
            const auto old =
                std::ranges::find(previous->files_, descriptor, &SavedFile::descriptor);
            if (old != previous->files_.end() && old->inode == file.inode) {
                file.duplicate = old->duplicate;
            }
        }
        if (!file.duplicate) {
            file.duplicate = std::make_shared<const Fd>(duplicatePrivately(descriptor));
            checkSyscall(file.duplicate->get(), "dup");
        }
        files_.push_back(std::move(file));
    });
}

void ProcessSnapshot::restore(MemoryMap& map, const BaseImage& baseImage) const {
    if (syscall(SYS_brk, programBreak_) != programBreak_) {
        throwError("cannot restore the program break");
    }
    const bool layoutDiffers = map.getLayout() != layout_;
    if (layoutDiffers) {
        restoreLayout(map, baseImage);
    }
    restoreFiles();
    restorePages();
    std::fesetenv(&floatEnvironment_);
    if (layoutDiffers) {
        invalidateMemoryLayout();
    }
}

/// The kernel merges adjacent anonymous mappings, so one region can hold both the game's memory and
/// the thread's own data. Only the differences are therefore unmapped and mapped.
void ProcessSnapshot::restoreLayout(MemoryMap& map, const BaseImage& baseImage) const {
    const std::shared_ptr<const MemoryLayout> current = map.getLayout();
    const auto unmap = [](char* begin, char* end) {
        munmap(begin, static_cast<std::size_t>(end - begin));
    };
    const auto mapAnonymous = [](char* begin, char* end) {
        checkMapping(mmap(begin, static_cast<std::size_t>(end - begin), PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1, 0));
    };
    for (const MemoryRegion& region : *current) {
        if (region.isAnonymous()) {
            forEachUncoveredRange(region, *layout_, unmap);
        } else if (!std::ranges::contains(*layout_, region)) {
            unmap(region.begin, region.end);
        }
    }
    for (const MemoryRegion& region : *layout_) {
        if (std::ranges::contains(*current, region)) {
            continue;
        }
        if (region.isAnonymous()) {
            forEachUncoveredRange(region, *current, mapAnonymous);
            checkSyscall(mprotect(region.begin, region.getSize(), region.protection), "mprotect");
        } else {
            mapFile(region, baseImage);
        }
    }
}

void ProcessSnapshot::restorePages() const {
    // A page that was not saved was zero or equal to its file, and discarding it makes it so.
    const auto discard = [](char* begin, char* end) {
        if (begin < end) {
            madvise(begin, static_cast<std::size_t>(end - begin), MADV_DONTNEED);
        }
    };
    for (auto page = pages_.begin(); const MemoryRegion& region : *layout_) {
        if (!holdsState(region)) {
            continue;
        }
        withAccess(region, [&] {
            char* restoredEnd = region.begin;
            for (; page != pages_.end() && page->address < region.end; ++page) {
                discard(restoredEnd, page->address);
                std::memcpy(page->address, page->content.get(), sizeof(Page));
                restoredEnd = page->address + sizeof(Page);
            }
            discard(restoredEnd, region.end);
        });
    }
}

void ProcessSnapshot::restoreFiles() const {
    forEachGameDescriptor(close);
    for (const SavedFile& file : files_) {
        checkSyscall(dup2(file.duplicate->get(), file.descriptor), "dup2");
        lseek(file.descriptor, file.offset, SEEK_SET);
    }
}

} // namespace arcade
