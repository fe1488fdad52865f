#pragma once

#include "Cave.hpp"

#include <arcade/Map.hpp>

#include <string>

namespace caverns {

inline constexpr int levelCount = 10;

struct Level {
    std::string name, hint;
    int seconds = 0;
    /// The first frame of its theme in the sheet.
    int themeFrame = 0;
    Cave cave;
    arcade::TileLayer backdrop;
};

/// Reads assets/caveNN.tmj, for `index` from 0. Throws a std::exception that names the file.
Level loadLevel(int index);

} // namespace caverns
