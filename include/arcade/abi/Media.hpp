#pragma once

#include <arcade/Color.hpp>
#include <arcade/IGameModule.hpp>

#include <cstdint>

namespace arcade::abi {

inline constexpr std::uint32_t maxSheets = 64;
inline constexpr std::uint32_t maxSheetGlyphs = 256;
inline constexpr std::uint32_t maxSounds = 64;
inline constexpr std::uint32_t maxSoundEvents = 8;
inline constexpr std::uint32_t maxNoteBytes = 16 * 1024;
inline constexpr int maxImageSide = 4096;
inline constexpr int maxViewSide = 2048;
inline constexpr std::uint32_t maxSceneCommands = 8192;
inline constexpr std::uint32_t maxSceneTiles = 128 * 1024;
inline constexpr std::uint32_t maxSceneTextBytes = 16 * 1024;
/// The magnitude of a coordinate in a scene, in pixels.
inline constexpr std::int32_t maxSceneCoordinate = 1 << 24;

/// How frames of a sheet appear on a display without images.
struct FrameGlyph {
    std::uint16_t firstFrame;
    /// One printable ASCII character, for tests, `arcade run` and terminals without Unicode.
    char ascii;
    /// Null-terminated UTF-8, up to two columns wide. Empty means `ascii`.
    char glyph[9] = {};
    Color color = Color::White;
    Color background = Color::Default;
    std::uint16_t frameCount = 1;
};

/// A PNG file that is divided into frames, which are numbered from 0 in rows.
struct SheetInfo {
    /// Starts with `assets/`.
    const char* path;
    /// In pixels. `margin` surrounds the frames and `spacing` separates them.
    std::int32_t frameWidth, frameHeight, margin, spacing;
    const FrameGlyph* glyphs;
    std::uint32_t glyphCount;
};

enum class CommandKind : std::uint8_t {
    /// Later commands are relative to (x, y), or to the view if the flag screenSpace is set.
    Camera,
    /// Frame `sourceX` of `sheet` or, with the flag hasRegion, the `width` by `height` pixels at
    /// (sourceX, sourceY). `style` is the scale and `color` the tint.
    Image,
    /// `width` by `height` tiles of `sheet`, from column x and row y of a grid whose cells are
    /// `sourceX` by `sourceY` pixels. It consumes that many of SceneFrame::tiles. The tile of a
    /// column and row is at `row % height * width + column % width`, so that scrolling changes few
    /// bytes. `color` is the tint.
    Tiles,
    /// A rectangle that is filled with `color`. `style` is the Color of its border.
    Panel,
    /// Text that is wrapped in a rectangle. It consumes `sourceX` bytes of SceneFrame::text.
    /// `style` is the Align, and `color` is a Color.
    Text,
};

/// The bits of SceneCommand::flags. The diagonal flip swaps x and y, and is applied first.
inline constexpr std::uint8_t flipDiagonal = 1, flipY = 2, flipX = 4;
inline constexpr std::uint8_t hasRegion = 8, screenSpace = 16;

/// A tile is 0 if it is empty, else its frame plus 1, with the three flip bits from this bit up.
inline constexpr int tileFlipShift = 13;
inline constexpr int tileFrameMask = (1 << tileFlipShift) - 1;

struct SceneCommand {
    CommandKind kind;
    std::uint8_t flags, sheet, style;
    std::int32_t x, y;
    std::uint16_t width, height, sourceX, sourceY;
    /// 0xAARRGGBB, not premultiplied.
    std::uint32_t color;
};

struct SceneHead {
    /// The view's size in pixels, up to maxViewSide. 0 if the frame has a board instead.
    std::int32_t width = 0, height = 0;
    /// The point of the view to keep visible in a terminal that is too small.
    std::int16_t focusX = 0, focusY = 0;
    /// The pixels that one line of text covers. A character is half as wide.
    std::uint16_t lineHeight = 0;
    std::uint16_t hidesSidebar = 0;
    /// 0xRRGGBB.
    std::uint32_t background = 0;
    /// A count past its limit stops the game with an error.
    std::uint32_t commandCount = 0, tileCount = 0, textSize = 0;
};

struct SoundEvent {
    /// An index of MediaTable::sounds.
    std::uint8_t sound;
    /// 1 to 100 starts the sound, and 0 stops it.
    std::uint8_t volume;
};

/// Music is state, so that it can be resumed from any frame. Effects are events of one tick.
struct AudioState {
    std::uint32_t musicTicks = 0;
    /// An index of MediaTable::sounds plus 1, or 0 for silence.
    std::uint8_t music = 0;
    std::uint8_t musicVolume = 100;
    std::uint8_t musicLoops = 0;
    std::uint8_t eventCount = 0;
    SoundEvent events[maxSoundEvents] = {};
};

/// What a frame has in addition to its FrameData. The commands are drawn in order.
struct SceneFrame {
    SceneHead head;
    AudioState audio;
    const SceneCommand* commands = nullptr;
    const std::uint16_t* tiles = nullptr;
    const char* text = nullptr;
};

struct MediaTable {
    static constexpr const char* name = "arcade.media/1";

    /// Both arrays are read once, at load time. A sound is a path that starts with `assets/`, or
    /// else a note string.
    const SheetInfo* sheets;
    const char* const* sounds;
    std::uint32_t sheetCount, soundCount;
    /// Must not be null. Called after each FrameTable::draw, to complete that frame. The game owns
    /// the arrays, which must stay valid until the next call into the game.
    void (*getScene)(const IGameModule* game, SceneFrame* scene);
};

/// A decoded sheet: rows of premultiplied 0xAARRGGBB.
struct SheetPixels {
    std::int32_t width, height;
    const std::uint32_t* pixels;
};

/// A non-owning view of a scene, for drawing. Its counts, sheet indices and coordinates are valid
/// and its text is printable. A frame number or region may lie outside its sheet.
struct SceneView {
    SceneFrame frame;
    const SheetInfo* sheets = nullptr;
    /// One for each sheet, or null if the sheets have not been decoded.
    const SheetPixels* images = nullptr;
    std::uint32_t sheetCount = 0;
};

} // namespace arcade::abi
