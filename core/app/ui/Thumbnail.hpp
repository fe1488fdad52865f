#pragma once

#include "core/model/DecodedFrame.hpp"

#include <arcade/device/IDisplay.hpp>

namespace arcade {

/// Draws `frame`, without its HUD, scaled to fit `area`.
void drawThumbnail(ICanvas& canvas, Rect area, const DecodedFrame& frame, const GameInfo& game);
/// The one tile that best represents `game`.
Look selectIcon(const DecodedFrame& frame, const GameInfo& game);
void drawIcon(ICanvas& canvas, Rect area, Look icon, const GameInfo& game);

} // namespace arcade
