#pragma once

#include <arcade/Color.hpp>
#include <arcade/IGameModule.hpp>

#include <cstdint>

namespace arcade {

/// The built-in tiles, which every display can draw. The first nine values match CellType.
enum class Tile : std::uint8_t {
    Empty,
    Wall, ///< Connects to adjacent walls.
    Dot,
    PowerDot,
    Pacman,    ///< Faces Look::direction(). See pacmanShut and pacmanDying.
    Ghost,     ///< Its eyes follow Look::direction(). See ghostHunting.
    SnakeHead, ///< Faces Look::direction(), with the neck opposite.
    SnakeBody, ///< Connects to each side in Look::sides(). With one side it is a tail.
    Food,
    Block, ///< Fills the cell.
};

inline constexpr int firstOwnTile = 16;

/// The custom tile About::tiles[`index`]. Its bitmap faces right and Look::facing() rotates it. The
/// host draws Tile::Block if `index` is past the last tile.
constexpr Tile ownTile(int index) {
    return static_cast<Tile>(firstOwnTile + index);
}

/// Phases of Tile::Pacman: 0 (mouth wide open) to 3 (closed), then 4 to 15 for the death animation.
inline constexpr int pacmanShut = 3;
inline constexpr int pacmanDying = 4;
/// Phases of Tile::Ghost. Add 1 to ghostHunting or ghostFrightened for the second animation frame.
inline constexpr int ghostHunting = 0;
inline constexpr int ghostFrightened = 2;
inline constexpr int ghostEyes = 4;

/// The appearance of one cell or sprite. A value type: its modifiers return a modified copy.
struct Look {
    Tile tile = Tile::Empty;
    Color color = Color::Default;
    Color background = Color::Default;
    /// Bits 0 to 3 are sides, in Direction's order. Bits 4 to 7 are the animation phase.
    std::uint8_t pose = 0;
    /// If not 0, a code point that is drawn instead of `tile`.
    char32_t glyph = 0;

    constexpr Look() = default;
    constexpr Look(Tile tileId, Color foreground = Color::Default)
        : tile(tileId), color(foreground) {}
    constexpr Look(char32_t character, Color foreground = Color::Default)
        : color(foreground), glyph(character) {}

    /// A copy with the background set to `backgroundColor`.
    [[nodiscard]] constexpr Look on(Color backgroundColor) const {
        Look look = *this;
        look.background = backgroundColor;
        return look;
    }
    /// A copy with `side` added: the direction that an actor faces, or a neighbor that a snake's
    /// body connects to. NONE adds nothing.
    [[nodiscard]] constexpr Look facing(Direction side) const {
        return replacePose(static_cast<unsigned>(side) < 4 ? pose | 1 << static_cast<int>(side)
                                                           : pose);
    }
    /// A copy with the animation phase set to `number` modulo 16.
    [[nodiscard]] constexpr Look inPhase(int number) const {
        return replacePose((pose & 15) | (number & 15) << 4);
    }

    /// The sides as a bit mask, in Direction's order.
    [[nodiscard]] constexpr int sides() const { return pose & 15; }
    /// The animation phase, 0 to 15.
    [[nodiscard]] constexpr int phase() const { return pose >> 4; }
    /// The first side in Direction's order, or NONE if there is none.
    [[nodiscard]] constexpr Direction direction() const {
        int side = 0;
        while (side < 4 && (pose >> side & 1) == 0) {
            ++side;
        }
        return static_cast<Direction>(side);
    }

    friend constexpr bool operator==(Look a, Look b) {
        return a.tile == b.tile && a.color == b.color && a.background == b.background &&
               a.pose == b.pose && a.glyph == b.glyph;
    }
    friend constexpr bool operator!=(Look a, Look b) { return !(a == b); }

private:
    [[nodiscard]] constexpr Look replacePose(int bits) const {
        Look look = *this;
        look.pose = static_cast<std::uint8_t>(bits);
        return look;
    }
};

} // namespace arcade
