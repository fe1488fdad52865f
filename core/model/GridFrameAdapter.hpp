#pragma once

#include <arcade/abi/Frame.hpp>

#include <span>

// Builds the frame of an IGameModule game from getGrid() and getEntities().
namespace arcade {

/// Pads short rows with empty cells. Throws an Error if `grid` exceeds the size limit.
void drawGrid(abi::FrameData& frame, const std::vector<std::vector<Cell>>& grid);

/// Skips entities that are out of bounds or of an unknown type. Returns the number drawn.
std::size_t drawEntities(abi::FrameData& frame, std::span<const GameEntity> entities);

/// Connects snake segments, orients snake heads, sets the animation phases of Pac-Man and the
/// ghosts, and sets the focus.
void poseActors(abi::FrameData& frame);

} // namespace arcade
