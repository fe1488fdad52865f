#pragma once

#include "core/os/Fd.hpp"
#include "core/runner/Protocol.hpp"

// The ranges of descriptor numbers in a runner.
namespace arcade {

/// The files that the game has opened.
inline constexpr int firstGameDescriptor = brokerDescriptor + 1;
/// The game's opens of /dev/urandom. A read from one of these traps, and is served from the seed.
inline constexpr int firstRandomDescriptor = 256;
/// The runner's own, which are no part of a snapshot.
inline constexpr int firstPrivateDescriptor = 272;
inline constexpr int maxDescriptorCount = 1024;

/// A duplicate of `descriptor` in the private range. It is invalid after a failure.
inline Fd duplicatePrivately(int descriptor) {
    return Fd(fcntl(descriptor, F_DUPFD, firstPrivateDescriptor));
}

} // namespace arcade
