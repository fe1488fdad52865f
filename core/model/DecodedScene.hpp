#pragma once

#include "core/model/GameInfo.hpp"

#include <arcade/abi/Media.hpp>
#include <arcade/detail/SceneBuffer.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

// The scene section of a packed frame. docs/recordings.md has the format.
namespace arcade {

inline constexpr std::size_t maxSceneBytes = sizeof(abi::SceneHead) + sizeof(abi::AudioState) +
                                             abi::maxSceneCommands * sizeof(abi::SceneCommand) +
                                             2 * std::size_t{abi::maxSceneTiles} +
                                             abi::maxSceneTextBytes;

/// Appends nothing for a frame that uses no part of the extension. Throws an Error that names any
/// limit that `scene` is past.
void packScene(std::string& out, const abi::SceneFrame& scene);

/// Throws an Error unless `section` is empty or well formed.
void validateScene(std::string_view section);

/// Throws an Error if the valid `section` uses a sheet or sound that `game` does not declare.
void checkSceneIndices(std::string_view section, const GameInfo& game);

/// A scene section, sanitized so that any display can draw it.
struct DecodedScene {
    detail::SceneBuffer buffer;
    abi::AudioState audio;

    /// `section` must be valid. What `game` does not declare is left out.
    void unpack(std::string_view section, const GameInfo& game);

    /// False if the frame has a board instead.
    [[nodiscard]] bool hasView() const { return buffer.head.width > 0; }
    [[nodiscard]] std::span<const abi::SoundEvent> getSoundEvents() const {
        return {audio.events, audio.eventCount};
    }
    /// Valid while this and `game` are unchanged.
    [[nodiscard]] abi::SceneView makeView(const GameInfo& game) const;
};

} // namespace arcade
