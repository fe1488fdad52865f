#pragma once

#include "core/engine/modules/ModuleInfo.hpp"
#include "core/engine/modules/UnpackedPackage.hpp"
#include "core/model/Media.hpp"

#include <memory>
#include <string>

namespace arcade {

/// A sealed memfd copy of a module, so that the bytes loaded are the bytes inspected and hashed
/// even if the original file changes.
class ModuleFile {
public:
    static constexpr std::size_t maxBytes = 256 * mebibyte;

    /// Throws an Error unless `path` is a module of `kind`.
    ModuleFile(const Path& path, ModuleKind kind);

    [[nodiscard]] const ModuleInfo& getInfo() const { return module_; }
    /// Absolute, with no link among its directories.
    /// The library or the package that was opened.
    [[nodiscard]] const Path& getPath() const { return module_.path; }
    /// The same as getPath(), except that a package's library is in the cache.
    [[nodiscard]] const Path& getLibraryPath() const {
        return package_ ? package_->getLibraryPath() : getPath();
    }
    /// The library's file name without its extension, as recordings and saves store it.
    [[nodiscard]] std::string getStem() const { return getLibraryPath().stem(); }
    /// The game's asset directory, `arcade_NAME/` next to the module. It need not exist.
    [[nodiscard]] Path getAssetDirectory() const;
    /// A game's `assets/`, as they were when this object was created.
    [[nodiscard]] const AssetFiles& getAssets() const { return assets_; }
    /// Covers the assets too.
    [[nodiscard]] const std::string& getHash() const { return hash_; }
    [[nodiscard]] const Fd& getContent() const { return content_; }

    /// True for a display, gamepad or audio module that was built with this executable.
    [[nodiscard]] bool isBundled() const;

private:
    std::optional<UnpackedPackage> package_;
    Fd content_;
    ModuleInfo module_;
    AssetFiles assets_;
    std::string hash_;
};

using GameFile = std::shared_ptr<const ModuleFile>;

/// Throws an Error unless `path` is a game.
inline GameFile openGameFile(const Path& path) {
    return std::make_shared<const ModuleFile>(path, ModuleKind::Game);
}

} // namespace arcade
