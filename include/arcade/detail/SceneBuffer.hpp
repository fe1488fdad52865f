#pragma once

#include <arcade/IGameModule.hpp>
#include <arcade/abi/Media.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace arcade::detail {

/// An element of About::sheets. The members are those of abi::SheetInfo.
struct SheetDeclaration {
    const char* path;
    int frameWidth, frameHeight;
    std::vector<abi::FrameGlyph> glyphs = {}; // NOLINT(readability-redundant-member-init)
    int margin = 0, spacing = 0;

    [[nodiscard]] abi::SheetInfo getInfo() const {
        return {path,
                frameWidth,
                frameHeight,
                margin,
                spacing,
                glyphs.data(),
                static_cast<std::uint32_t>(glyphs.size())};
    }
};

/// Owns the arrays of an abi::SceneFrame.
struct SceneBuffer {
    abi::SceneHead head;
    std::vector<abi::SceneCommand> commands;
    std::vector<std::uint16_t> tiles;
    std::string text;
    /// Converts the scene for IGameModule::getGrid(). Scene sets it, so that a game without scenes
    /// does not compile that code.
    std::vector<std::vector<Cell>> (*toGrid)(const abi::SceneView& scene) = nullptr;

    /// Keeps the arrays' capacity.
    void clear() {
        head = {};
        toGrid = nullptr;
        commands.clear();
        tiles.clear();
        text.clear();
    }

    /// Valid while this buffer is unchanged.
    [[nodiscard]] abi::SceneFrame getFrame(const abi::AudioState& audio) const {
        abi::SceneFrame frame{head, audio, commands.data(), tiles.data(), text.data()};
        frame.head.commandCount = static_cast<std::uint32_t>(commands.size());
        frame.head.tileCount = static_cast<std::uint32_t>(tiles.size());
        frame.head.textSize = static_cast<std::uint32_t>(text.size());
        return frame;
    }
};

} // namespace arcade::detail
