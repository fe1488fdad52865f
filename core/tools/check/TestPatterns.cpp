#include "core/tools/check/TestPatterns.hpp"

#include "core/base/Error.hpp"

#include <vector>

namespace arcade {
namespace {

std::vector<Look> makeAllLooks() {
    std::vector<Look> looks(std::size_t{abi::maxSide} * abi::maxSide);
    for (int index = 0; Look& look : looks) {
        const int tile = index % 12;
        look = tile == 11 ? Look(index % 5 == 0 ? U'界' : U'A')
                          : Look(tile == 10 ? ownTile(0) : static_cast<Tile>(tile));
        look.color = static_cast<Color>(index / 12 % colorCount);
        look.background = static_cast<Color>(index / 7 % colorCount);
        look.pose = static_cast<std::uint8_t>(index++ / 3);
    }
    return looks;
}

void requireInside(const Placement& board, Rect area) {
    constexpr float tolerance = 0.01F;
    const auto isInRange = [](float from, float to, int start, int length) {
        return from + tolerance >= static_cast<float>(start) && from < to &&
               to - tolerance <= static_cast<float>(start + length);
    };
    if (!(board.cellWidth > 0 && board.cellHeight > 0) ||
        !isInRange(board.left, board.right, area.x, area.width) ||
        !isInRange(board.top, board.bottom, area.y, area.height)) {
        throwError(
            "drawGrid() says that the board is from {}, {} to {}, {} in cells of {} by {}, which "
            "is not in its area",
            board.left, board.top, board.right, board.bottom, board.cellWidth, board.cellHeight);
    }
}

} // namespace

void drawTestPatterns(IDisplay& display) {
    const std::vector<Look> looks = makeAllLooks();
    const TileImage tile{{U'◆'}, 'x', Color::Pink, 2, 2, {{TileImage::ink, 0}, {3, 16}}};
    const Sprite sprites[] = {{24, 8, subcells, Tile::Pacman},
                              {-8192, -8192, 1, Tile::Ghost},
                              {8192, 8, 16 * subcells, ownTile(0)}};
    const Label labels[] = {{16, 16, Color::White, Align::Center, "Label"},
                            {-8192, 8192, Color::Default, Align::Right, "Outside"}};
    Board board{20, 15, looks.data(), sprites, labels, &tile, 3, 2, 1, 1};
    board.framed = true;
    const Rect area{2, 1, 60, 20};
    requireInside(display.drawGrid(area, board), area);
    display.present();

    const Point size = display.size();
    for (const Rect rect : {Rect{0, 0, size.x, size.y}, Rect{-5, -5, 10, 10}, Rect{3, 3, 0, 0},
                            Rect{size.x - 1, size.y - 1, 40, 20}, Rect{1000, 1000, 5, 5}}) {
        display.drawRect(rect, Color::Navy, Color::White);
        display.drawRect(rect, Color::Default, Color::Default);
        display.drawText({rect.x, rect.y}, "Wide 界 and é", Color::Black, Color::Yellow);
        display.drawText({rect.x, rect.y}, "", Color::Default, Color::Default);
        display.drawGrid(rect, board);
    }
    display.drawGrid(area, {});
    display.present();

    board.width = board.height = abi::maxSide;
    board.focus = {abi::maxSide - 1, 0};
    for (const Fit fit : {Fit::Shrink, Fit::Follow, Fit::Either}) {
        board.fit = fit;
        display.drawGrid(area, board);
        display.present();
    }
}

} // namespace arcade
