#pragma once

// The frames of assets/sheet.png.
namespace caverns::sheet {

inline constexpr int tileSide = 12;

inline constexpr int boulder = 0;
inline constexpr int gem = 1;
inline constexpr int key = 5;
inline constexpr int door = 6;
inline constexpr int dynamite = 7;
inline constexpr int litDynamite = 8;
inline constexpr int closedExit = 10;
inline constexpr int openExit = 11;
inline constexpr int slime = 13;
inline constexpr int heart = 15;
inline constexpr int standingMiner = 16;
inline constexpr int walkingMiner = 18;
inline constexpr int crawler = 20;
inline constexpr int bat = 22;
inline constexpr int explosion = 24;

/// Each theme has `themeSize` frames. The offsets below are from its first.
inline constexpr int firstTheme = 32;
inline constexpr int themeSize = 32;
inline constexpr int themeCount = 4;
/// Sixteen frames. Add a bit, in Direction's order, for each side that is exposed.
inline constexpr int dirtOffset = 0;
inline constexpr int bedrockOffset = 16;
inline constexpr int brickOffset = 17;
/// Four frames.
inline constexpr int backdropOffset = 18;

} // namespace caverns::sheet
