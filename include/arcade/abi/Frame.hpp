#pragma once

#include <arcade/Color.hpp>
#include <arcade/IGameModule.hpp>
#include <arcade/Look.hpp>

#include <cstdint>

namespace arcade {

/// Sprite and label coordinates are in sixteenths of a cell.
inline constexpr int subcells = 16;

/// Drawn over the cells, in array order. A terminal draws it in the nearest cell.
struct Sprite {
    /// At (16, 32) it is centred on cell (1, 2).
    std::int16_t x, y;
    /// Width and height. 16 is one cell.
    std::int32_t size;
    Look look;
};

enum class Align : std::uint8_t { Left, Center, Right };

/// One line of text over the board.
struct Label {
    /// In the same coordinates as a Sprite. The text starts, is centred or ends in that cell.
    std::int16_t x, y;
    Color color;
    Align align;
    char text[90];
};

/// A line of the HUD. It shows `value`, then `count` icons.
struct Field {
    char name[16];
    char value[20];
    std::int32_t count;
    Look icon;
};

enum class Wave : std::uint16_t { Square, Triangle, Noise };

/// A short sound whose pitch slides from `fromHz` to `toHz`.
struct Tone {
    std::uint16_t fromHz, toHz;
    std::uint16_t milliseconds;
    Wave wave = Wave::Square;
    /// The delay before the tone starts, for sequencing several tones.
    std::uint16_t delayMilliseconds = 0;
    /// 0 to 100.
    std::uint16_t volume = 60;
};

enum class Outcome : std::uint8_t { None, Won, Lost };

/// Whether typed text goes to the game. WithoutRepeat ignores keyboard auto-repeat.
enum class Typing : std::uint8_t { Off, On, WithoutRepeat };

namespace abi {

inline constexpr std::int32_t maxSide = 256;
inline constexpr std::uint32_t maxSprites = 4096;
inline constexpr std::uint32_t maxLabels = 256;
inline constexpr std::uint32_t maxFields = 8;
inline constexpr std::uint32_t maxTones = 16;

/// The fixed-size header of a frame.
struct FrameHead {
    /// The board's size in cells, each 0 to maxSide. Any other value stops the game with an error.
    std::int32_t width = 0, height = 0;
    /// The number of elements used in each array of FrameData. A count over the array's size stops
    /// the game with an error.
    std::uint32_t spriteCount = 0, labelCount = 0, fieldCount = 0, toneCount = 0;
    /// The cell to keep in view when the board does not fit, or -1.
    std::int16_t focusX = -1, focusY = -1;
    /// The size of a cell in terminal characters. Windows keep the same proportions.
    std::uint8_t cellColumns = 2, cellRows = 1;
    /// The player count. With more than one, each player has separate keys or a gamepad, and the
    /// session has no score table.
    std::uint8_t players = 1;
    Typing typing = Typing::Off;
    Outcome outcome = Outcome::None;
    /// Shown with `outcome` when the game is over.
    char message[63] = {};
};

/// One frame. The host replaces invalid colours, tiles, enumerators and characters.
struct FrameData {
    FrameHead head;
    Tone tones[maxTones];
    Field fields[maxFields];
    Label labels[maxLabels];
    Sprite sprites[maxSprites];
    /// Rows of `head.width`, top first.
    Look cells[maxSide * maxSide];
};

struct FrameTable {
    static constexpr const char* name = "arcade.frame/1";

    /// Must not be null. Called instead of getGrid() and getEntities(), after some ticks but not
    /// every one, so it must not change the game's state. The host owns `frame`, which is valid
    /// only during the call, and resets only `frame->head`: write every cell and every counted
    /// element. Strings are null-terminated.
    void (*draw)(const IGameModule* game, FrameData* frame);
};

} // namespace abi
} // namespace arcade
