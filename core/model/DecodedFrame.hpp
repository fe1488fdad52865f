#pragma once

#include "core/model/DecodedScene.hpp"
#include "core/model/GameInfo.hpp"

#include <arcade/Board.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace arcade {

struct GameStatus {
    std::int32_t score = 0;
    std::uint16_t over = 0;
    std::uint16_t paused = 0;
};

inline constexpr std::size_t maxFrameBytes =
    sizeof(GameStatus) + sizeof(abi::FrameData) + maxSceneBytes;

/// Throws an Error that names the limit that `head` exceeds, if any.
void checkLimits(const abi::FrameHead& head);

/// Replaces `out` with the used parts of a frame: the form that is sent, recorded, hashed and
/// compared. Throws as checkLimits() does.
void packFrame(std::string& out, GameStatus status, const abi::FrameData& frame,
               const abi::SceneFrame& scene = {});

/// The inverse of packFrame(), for a frame that it made.
void unpackFrame(abi::FrameData& frame, std::string_view packed);

/// The part of a valid frame that packScene() wrote. It lies between the head and the cells.
std::string_view getSceneSection(std::string_view packed);

/// Throws an Error unless `packed` is a well-formed frame.
GameStatus validateFrame(std::string_view packed);

/// The character that stands for `look` in text.
char32_t getCharacter(Look look, const Board& board);

/// A frame unpacked, validated and sanitized, so that any display can draw it.
struct DecodedFrame {
    GameStatus status;
    abi::FrameHead head;
    std::vector<Look> cells;
    std::vector<Field> fields;
    std::vector<Sprite> sprites;
    std::vector<Label> labels;
    std::vector<Tone> tones;
    DecodedScene scene;

    /// `packed` is untrusted. If it is malformed, throws an Error and leaves this object unchanged.
    void unpack(std::string_view packed, const GameInfo& game);

    /// Valid while this and `game` are unchanged.
    [[nodiscard]] Board makeBoard(const GameInfo& game) const;
    /// Returns one string per row, with one character per cell.
    [[nodiscard]] std::vector<std::string> formatRows(const GameInfo& game) const;
};

} // namespace arcade
