#pragma once

#include "core/os/Fd.hpp"

#include <string>

namespace arcade {

/// A dlopen handle. The constructors run the library's static initializers, and throw an Error with
/// the dlerror() message on failure.
class SharedLibrary {
public:
    enum class Lifetime {
        Scoped,
        /// Graphics libraries leave handlers and threads behind, so their code must stay mapped.
        Forever,
    };

    SharedLibrary(const char* path, Lifetime lifetime);
    /// Loads an open file. `content` stays open for the life of the process: the loader knows the
    /// library by the descriptor's number, so no other library may get that number.
    explicit SharedLibrary(Fd content);
    SharedLibrary(const SharedLibrary&) = delete;
    SharedLibrary& operator=(const SharedLibrary&) = delete;
    ~SharedLibrary();

    /// Null if the library does not export `name`.
    template <class Function> [[nodiscard]] Function* find(const std::string& name) const {
        return reinterpret_cast<Function*>(findAddress(name));
    }

private:
    [[nodiscard]] void* findAddress(const std::string& name) const;

    void* handle_;
};

} // namespace arcade
