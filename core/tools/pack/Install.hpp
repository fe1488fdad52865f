#pragma once

#include "core/engine/modules/Manifest.hpp"

#include <optional>
#include <string>

// An installed package is the single file `games/NAME.arcade` in the data directory. Neither
// function touches scores, saves or recordings.
namespace arcade {

struct InstalledPackage {
    Path path;
    /// For a corrupt package, only the title is set.
    Manifest manifest;
};

struct InstallResult {
    InstalledPackage installed;
    /// Of the package that was replaced, if any.
    std::optional<Manifest> previous;
};

/// Validates all of `file`, then installs it with one rename. It replaces only a package with the
/// same name and id. After an Error, nothing has changed.
InstallResult installPackage(const Path& file);

/// `game` is a short name, an id, or the path of a package with an installed package's id.
InstalledPackage uninstallPackage(const std::string& game);

} // namespace arcade
