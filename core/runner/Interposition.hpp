#pragma once

#include <dlfcn.h>

/// The definition of the C function `name` that this executable's own definition hides.
#define NEXT_DEFINITION(name)                                                                      \
    [] {                                                                                           \
        static void* const next = dlsym(RTLD_NEXT, #name);                                         \
        return reinterpret_cast<decltype(&::name)>(next);                                          \
    }()

namespace arcade {

/// The address range of a loaded library, to tell which library a call came from.
class LibraryRange {
public:
    constexpr LibraryRange() = default;
    /// The range of the library that contains `address`.
    explicit LibraryRange(void* address) {
        if (dl_find_object object{}; _dl_find_object(address, &object) == 0) {
            begin_ = object.dlfo_map_start;
            end_ = object.dlfo_map_end;
        }
    }

    [[nodiscard]] bool contains(const void* address) const {
        return address >= begin_ && address < end_;
    }

private:
    const void* begin_ = nullptr;
    const void* end_ = nullptr;
};

} // namespace arcade
