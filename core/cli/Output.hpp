#pragma once

#include "core/base/Json.hpp"

#include <unistd.h>

#include <string_view>

namespace arcade {

/// Writes one line. Both functions throw an Error if the output cannot be written.
void printJson(const Json& value, int output = STDOUT_FILENO);
void print(std::string_view text, int output = STDOUT_FILENO);

} // namespace arcade
