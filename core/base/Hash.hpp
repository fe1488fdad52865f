#pragma once

#include <string>
#include <string_view>

namespace arcade {

/// In lower-case hexadecimal.
std::string computeSha256(std::string_view bytes);

} // namespace arcade
