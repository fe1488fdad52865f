#pragma once

#include "core/render/GameView.hpp"
#include "graphicals/raster/Raster.hpp"

#include <string_view>

namespace arcade {

/// Draws a packed frame as a window would show it.
inline void paintFrame(Raster& raster, std::string_view frame, const GameInfo& game) {
    DecodedFrame decoded;
    decoded.unpack(frame, game);
    GameView().draw(raster, decoded, game, {});
    raster.renderFrame();
}

} // namespace arcade
