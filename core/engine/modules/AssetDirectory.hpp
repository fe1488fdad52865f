#pragma once

#include "core/model/Media.hpp"
#include "core/os/Files.hpp"

#include <vector>

namespace arcade {

/// Where the game in the file `library` keeps its data: `arcade_NAME/` beside it. It need not
/// exist.
Path getAssetDirectory(const Path& library);

/// Reads the regular files under the game's `assets/`. Links are not followed. Throws an Error if a
/// file cannot be read or a limit is passed.
AssetFiles readAssetFiles(const Path& library);

/// The directories in which a change may alter the result of readAssetFiles().
std::vector<Path> listAssetDirectories(const Path& library);

} // namespace arcade
