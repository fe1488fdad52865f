#pragma once

#include <string_view>
#include <vector>

namespace arcade {

struct BundledDevice {
    std::string_view name;
    std::string_view hash;
};

/// The display, gamepad and audio modules built with this executable. Only these load without user
/// approval. cmake/WriteBundled.cmake generates the definition.
std::vector<BundledDevice> getBundledDevices();

} // namespace arcade
