#pragma once

#include "core/model/DecodedFrame.hpp"
#include "core/render/Drawing.hpp"

#include <optional>
#include <string>
#include <vector>

namespace arcade {

/// What the host adds to a game's own HUD.
struct Hud {
    std::string player;
    std::optional<int> best;
    bool isNewBest = false;
    /// A label for the session's state, such as "Rewinding".
    std::string state;
    std::vector<Hint> hints;
    /// The number of bottom rows that are reserved for the host.
    int footerRows = 0;
    /// A second line under `state`.
    std::string stateDetail;
    /// The index of the hint under the pointer.
    std::optional<std::size_t> highlightedHint;
    /// If true, the sidebar is drawn even for a game that hides it.
    bool forcesSidebar = false;
};

/// Draws a game's board and HUD, for live sessions, replays and image export.
class GameView {
public:
    static constexpr int hudColumns = 20;

    /// Returns the board's position on `canvas`.
    Placement draw(ICanvas& canvas, const DecodedFrame& decoded, const GameInfo& game,
                   const Hud& hud);

    /// The columns that the sidebar takes beside `decoded`.
    static int countHudColumns(const DecodedFrame& decoded) {
        return decoded.scene.buffer.head.hidesSidebar != 0 ? 0 : hudColumns;
    }

    // Where the last draw() put things.
    [[nodiscard]] const std::optional<Rect>& getSidebarArea() const { return sidebarArea_; }
    /// One for each hint. That of a hint that was not drawn is empty.
    [[nodiscard]] const std::vector<Rect>& getHintAreas() const { return hintAreas_; }

private:
    Point updateFocus(const DecodedFrame& decoded);

    /// The previous frame's cells and focus, for a game that sets no focus.
    std::vector<Look> cells_;
    Point focus_;
    std::optional<Rect> sidebarArea_;
    std::vector<Rect> hintAreas_;
};

/// Returns the board cell at canvas position (`x`, `y`), or (-1, -1).
Point findCellAt(const Placement& board, float x, float y);

} // namespace arcade
