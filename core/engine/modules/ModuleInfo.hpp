#pragma once

#include "core/engine/modules/Manifest.hpp"
#include "core/os/Files.hpp"

#include <arcade/device/Device.hpp>

#include <optional>

#include <memory>
#include <string>

namespace arcade {

/// An object that a display, gamepad or audio module has created.
template <class Interface> using Device = std::unique_ptr<Interface, void (*)(Interface*)>;

enum class ModuleKind { Game, Display, Gamepads, Audio, Unusable };

/// A module's metadata, read from its exported symbols.
struct ModuleInfo {
    Path path;
    /// The short name: `snake` for `arcade_snake.so`.
    std::string name;
    ModuleKind kind = ModuleKind::Unusable;
    /// The reason, if `kind` is Unusable.
    std::string error;
    /// Set for display, gamepad and audio modules. A game's title is known only once it runs.
    std::string title;
    Surface surface = Surface::None;
    /// Of a package, or from `arcade_NAME.toml` beside a game's library.
    std::optional<Manifest> manifest;

    /// Throws an Error that names the actual kind unless `kind` is `requested`.
    void require(ModuleKind requested) const;
};

/// Runs none of the file's code. An error is returned as ModuleKind::Unusable.
ModuleInfo inspectModule(const Path& path);
/// Reads `content` in place of the file at `path`.
ModuleInfo inspectModule(const Path& path, const Fd& content);

/// Makes `path` absolute. A link in its last part stays, since a module's file name is its
/// identity.
Path resolveDirectories(const Path& path);
/// For a package it is the name of the library inside, unless the package cannot be read.
std::string getShortName(const Path& path);
/// Where the manifest of a library that is not in a package would be.
Path getManifestPath(const Path& library);
/// "game", "display" and so on.
const char* getName(ModuleKind kind);
/// The suffix after `create` and `destroy` in the exports of a module of `kind`.
const char* getSymbolSuffix(ModuleKind kind);

} // namespace arcade
