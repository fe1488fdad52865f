#pragma once

#include "tests/support/XServer.hpp"

#include <string>

namespace arcade::rig {

/// The pixel at the centre of a character cell, in a window of that picture's size.
Point getCellCenter(Point cell, const Picture& window);

/// The ASCII text that a window of the natural size or another shows, a line for each row of
/// characters. A cell with anything else in it reads as `~`.
std::string recognizeText(const Picture& window);

} // namespace arcade::rig
