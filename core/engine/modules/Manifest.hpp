#pragma once

#include "core/model/GameInfo.hpp"
#include "core/os/Files.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace arcade {

/// A game's metadata, which can be read without running the game. Every text is printable, and is
/// empty if its key is absent.
struct Manifest {
    static constexpr const char* fileName = "arcade.toml";
    static constexpr std::size_t maxBytes = 8 * 1024;

    std::string id, version, author, title, description;

    bool operator==(const Manifest&) const = default;
};

/// Unknown keys are errors in an author's file, and are skipped in one that a later release may
/// have written.
enum class UnknownKeys { Reject, Ignore };

/// Throws an Error that names `fileName` and the line.
Manifest parseManifest(std::string_view text, const std::string& fileName, UnknownKeys unknownKeys);
/// As parseManifest(). Nullopt if there is no such file.
std::optional<Manifest> readManifestFile(const Path& path, UnknownKeys unknownKeys);
std::string formatManifest(const Manifest& manifest);

/// Decodes a game's description of itself. The id and title of `manifest` replace the game's, and
/// its description is the help of a game that has none.
GameInfo decodeGameInfo(std::string_view bytes, std::string_view stem,
                        const std::optional<Manifest>& manifest);

/// `TITLE VERSION by AUTHOR`, without the parts that are empty.
std::string describeRelease(const Manifest& manifest);

} // namespace arcade
