#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace arcade::rig {

class Descriptor {
public:
    Descriptor() = default;
    /// Owns `fd`, the result of the system call named `call`. Throws if `fd` is negative.
    Descriptor(int fd, const char* call) : fd_(fd) {
        if (fd < 0) {
            throw std::system_error(errno, std::generic_category(), call);
        }
    }
    Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    ~Descriptor() {
        if (fd_ >= 0) {
            close(fd_);
        }
    }

    [[nodiscard]] int get() const { return fd_; }

private:
    int fd_ = -1;
};

} // namespace arcade::rig
