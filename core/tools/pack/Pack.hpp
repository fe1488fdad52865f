#pragma once

#include "core/engine/modules/Manifest.hpp"

#include <cstddef>

namespace arcade {

struct PackRequest {
    /// The built game. Its asset directory, if it has one, is beside it.
    Path library;
    /// The project's directory. A link among the assets must not lead out of it.
    Path project;
    /// The game supplies the id, title and description if they are empty.
    Manifest manifest;
    /// By default `NAME.arcade` in the working directory.
    Path output;
};

struct PackResult {
    Path path;
    Manifest manifest;
    std::size_t assetCount, byteCount;
};

/// Throws unless `output` is empty or is a package's file name that packGame() may write.
void checkPackOutput(const Path& output);

/// Runs the game briefly, confined, and writes a package that `arcade install` accepts. It replaces
/// an existing file only if that is a package with the same id.
PackResult packGame(const PackRequest& request);

} // namespace arcade
