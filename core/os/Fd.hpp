#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <string>
#include <utility>

namespace arcade {

/// Owns a file descriptor.
class Fd {
public:
    Fd() = default;
    explicit Fd(int descriptor) : descriptor_(descriptor) {}
    Fd(Fd&& other) noexcept : descriptor_(other.release()) {}
    Fd& operator=(Fd other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~Fd() {
        if (descriptor_ >= 0) {
            close(descriptor_);
        }
    }

    [[nodiscard]] int get() const { return descriptor_; }
    explicit operator bool() const { return descriptor_ >= 0; }
    [[nodiscard]] Fd duplicate() const { return Fd(fcntl(descriptor_, F_DUPFD_CLOEXEC, 3)); }
    /// A path that opens the same file. It avoids /proc/self, so that a debugger can open it too.
    [[nodiscard]] std::string getProcPath() const {
        return "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(descriptor_);
    }
    int release() { return std::exchange(descriptor_, -1); }

private:
    int descriptor_ = -1;
};

} // namespace arcade
