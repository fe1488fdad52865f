#pragma once

#include <arcade/abi/Query.hpp>

#include <cstdint>

namespace arcade {

/// Incremented by any incompatible change to the headers in this directory or to the types they
/// use.
inline constexpr std::uint32_t deviceAbi = 1;

enum class Surface : std::uint32_t { None, Window, Terminal };

/// Exported as `arcadeDevice`. It has no pointers, so the host reads it without loading the module.
struct DeviceInfo {
    std::uint32_t abi;
    Surface surface;
    char title[32];
};

} // namespace arcade

/// Exports a display, gamepad or audio module. The constructor must not throw.
#define ARCADE_DEVICE(Kind, Class, title, surface)                                                 \
    ARCADE_EXPORT const arcade::DeviceInfo arcadeDevice{arcade::deviceAbi, surface, title};        \
    ARCADE_EXPORT arcade::I##Kind* create##Kind() {                                                \
        return new Class();                                                                        \
    }                                                                                              \
    ARCADE_EXPORT void destroy##Kind(arcade::I##Kind* device) {                                    \
        delete device;                                                                             \
    }
