#pragma once

#include "core/engine/modules/Package.hpp"

namespace arcade {

/// A package's library and assets, in a directory of the cache. The directory is kept, and does not
/// change, while this object exists, even if the package is upgraded or uninstalled.
class UnpackedPackage {
public:
    /// Unpacks `package` unless the cache has it. Throws as Package::extractTo() does.
    explicit UnpackedPackage(const Package& package);

    /// It is canonical, and has the asset directory beside it.
    [[nodiscard]] const Path& getLibraryPath() const { return libraryPath_; }

private:
    /// The directory, with a shared lock that prevents its eviction.
    Fd lock_;
    Path libraryPath_;
};

} // namespace arcade
