#include "core/app/ui/Countdown.hpp"

#include "core/render/Drawing.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace arcade {

bool Countdown::update(TimePoint now) {
    constexpr Duration stepDuration = 600ms;
    if (nextStepTime_ && now < *nextStepTime_) {
        return false;
    }
    number_ -= nextStepTime_ ? 1 : 0;
    nextStepTime_ = now + stepDuration;
    return true;
}

void Countdown::draw(ICanvas& canvas, const Placement& board) const {
    constexpr Point digitSize{3, 5};
    constexpr std::string_view digits[firstNumber] = {" # ##  #  # ###", "###  #####  ###",
                                                      "###  # ##  ####"};
    constexpr int width = 20, height = 7;
    const Rect panel{std::max(0, static_cast<int>(board.left + board.right - width) / 2),
                     static_cast<int>(board.top) + 1, width, height};
    const Rect interior = drawPanel(canvas, panel, "Get ready", Color::Yellow);
    std::vector<Look> cells;
    for (const char pixel : digits[number_ - 1]) {
        cells.push_back(pixel == '#' ? Look{Tile::Block, Color::Yellow} : Look{});
    }
    canvas.drawGrid(interior, {digitSize.x, digitSize.y, cells.data()});
    drawTextLine(canvas, {panel.x + 2, panel.y + height - 1}, " Any key starts ", Color::Grey);
}

} // namespace arcade
