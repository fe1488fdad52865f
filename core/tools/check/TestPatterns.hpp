#pragma once

#include <arcade/device/IDisplay.hpp>

namespace arcade {

/// Draws test patterns that cover the IDisplay contract. Throws an Error for an invalid Placement.
void drawTestPatterns(IDisplay& display);

} // namespace arcade
