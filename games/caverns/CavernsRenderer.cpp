#include "Caverns.hpp"
#include "Sheet.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

namespace caverns {
namespace {

using arcade::Align;
using arcade::Color;
using arcade::Image;
using arcade::Rect;
using arcade::Rgba;
using arcade::Scene;

constexpr int side = sheet::tileSide;

/// A rectangle in tiles, as pixels.
constexpr Rect toPixels(int x, int y, int width, int height = 1) {
    return {x * side, y * side, width * side, height * side};
}

/// Whether `cell` is drawn as an image of its own, rather than in the terrain layer.
bool isSprite(const CaveCell& cell) {
    return cell.movedX != 0 || cell.movedY != 0 || cell.isFalling || cell.element == Element::Miner;
}

} // namespace

void Caverns::describeSheet(arcade::About& about) {
    about.sheets = {{"assets/sheet.png",
                     side,
                     side,
                     {{sheet::boulder, 'O', "()", Color::White, Color::Slate},
                      {sheet::gem, '*', "<>", Color::Cyan, Color::Default, 4},
                      {sheet::key, 'k', "o╖", Color::Yellow},
                      {sheet::door, 'D', "[]", Color::Black, Color::Yellow},
                      {sheet::dynamite, '!', "=-", Color::Red},
                      {sheet::litDynamite, '!', "=*", Color::Yellow, Color::Red, 2},
                      {sheet::closedExit, 'e', "╔╗", Color::Grey},
                      {sheet::openExit, 'E', "╔╗", Color::Black, Color::Lime, 2},
                      {sheet::slime, '~', "~~", Color::Lime, Color::Green, 2},
                      {sheet::heart, '+', "♥", Color::Red},
                      {sheet::standingMiner, '@', "@@", Color::Black, Color::Peach, 4},
                      {sheet::crawler, 'X', "><", Color::Red, Color::Default, 2},
                      {sheet::bat, 'W', "\\/", Color::Pink, Color::Default, 2},
                      {sheet::explosion, '%', "▒▒", Color::Yellow, Color::Red, 4}}}};
    constexpr Color dirtColors[] = {Color::Brown, Color::Green, Color::Blue, Color::Purple};
    for (int theme = 0; theme < sheet::themeCount; ++theme) {
        const auto toFrame = [&](int offset) {
            return static_cast<std::uint16_t>(sheet::firstTheme + theme * sheet::themeSize +
                                              offset);
        };
        auto& glyphs = about.sheets[0].glyphs;
        glyphs.push_back(
            {toFrame(sheet::dirtOffset), '.', "░░", dirtColors[theme], Color::Shade, 16});
        glyphs.push_back({toFrame(sheet::bedrockOffset), '#', "▓▓", Color::Slate});
        glyphs.push_back({toFrame(sheet::brickOffset), '=', "┴┬", Color::Black, Color::Brown});
        glyphs.push_back({toFrame(sheet::backdropOffset), ' ', " ", Color::Black, Color::Black, 4});
    }
}

int Caverns::getFrame(Point cell) const {
    const Cave& cave = level_.cave;
    const CaveCell& current = cave.getCell(cell);
    const int stepIndex = ticks() / ticksPerStep;
    switch (current.element) {
    case Element::Empty: break;
    case Element::Dirt: {
        int exposedSides = 0;
        for (const Direction direction : arcade::directions) {
            const Element neighbor = cave.getElement(cell + arcade::step(direction));
            const bool isExposed = neighbor == Element::Empty || neighbor > Element::Door;
            exposedSides |= (isExposed ? 1 : 0) << static_cast<int>(direction);
        }
        return level_.themeFrame + sheet::dirtOffset + exposedSides;
    }
    case Element::Bedrock: return level_.themeFrame + sheet::bedrockOffset;
    case Element::Brick: return level_.themeFrame + sheet::brickOffset;
    case Element::Door: return sheet::door;
    case Element::Exit:
        return cave.isExitOpen() ? sheet::openExit + stepIndex / 2 % 2 : sheet::closedExit;
    case Element::Key: return sheet::key;
    case Element::Dynamite: return sheet::dynamite;
    case Element::Boulder: return sheet::boulder;
    case Element::Gem: return sheet::gem + std::max((stepIndex + cell.x + cell.y) % 16 - 12, 0);
    case Element::LitDynamite: return sheet::litDynamite + current.age % 2;
    case Element::Slime: return sheet::slime + (stepIndex / 3 + cell.x + cell.y) % 2;
    case Element::Crawler: return sheet::crawler + stepIndex % 2;
    case Element::Bat: return sheet::bat + stepIndex % 2;
    case Element::Explosion: return sheet::explosion + current.age;
    case Element::Miner:
        return current.movedX != 0 || current.movedY != 0
                   ? sheet::walkingMiner + ticks() / 4 % 2
                   : sheet::standingMiner + (stepIndex % 24 == 0 ? 1 : 0);
    }
    return arcade::noTile;
}

void Caverns::updateTerrain() {
    const Point size = terrain_.getSize();
    for (int index = 0; index < size.x * size.y; ++index) {
        const Point cell{index % size.x, index / size.x};
        terrain_.setTile(cell,
                         isSprite(level_.cave.getCell(cell)) ? arcade::noTile : getFrame(cell));
    }
}

/// An element slides into its cell during the ticks that follow a step.
Point Caverns::getPixelPosition(Point cell) const {
    const CaveCell& current = level_.cave.getCell(cell);
    const int lag = side * (ticksPerStep - 1 - stepTicks_) / ticksPerStep;
    const bool wobbles = current.isFalling && current.movedX == 0 && current.movedY == 0;
    return cell * side - Point{current.movedX, current.movedY} * lag +
           Point{wobbles ? stepTicks_ / 2 % 2 : 0, 0};
}

Point Caverns::getCameraTarget() const {
    return getPixelPosition(level_.cave.getMiner()) + Point{side / 2, side / 2};
}

void Caverns::draw(arcade::Frame& frame) const {
    frame.hideSidebar();
    Scene scene(frame, viewSize, Color::Black, side);
    drawCave(scene);
    scene.setScreenSpace();
    if (phase_ == Phase::Selecting) {
        return drawSelection(scene);
    }
    drawStatus(scene);
    if (phase_ == Phase::Briefing) {
        drawBriefing(scene);
    } else if (phase_ == Phase::Escaping || (phase_ == Phase::Dying && remainingTicks_ == 0)) {
        scene.drawPanel(toPixels(10, 3, 13, 3), Color::Shade, Color::Yellow);
        scene.drawText(toPixels(10, 4, 13), phase_ == Phase::Dying ? "Out of air" : "Cave cleared",
                       Color::Yellow, Align::Center);
    }
}

void Caverns::drawCave(Scene& scene) const {
    const Cave& cave = level_.cave;
    const Point shake{shakeTicks_ == 0 ? 0 : shakeTicks_ / 2 % 2 * 2 - 1, 0};
    scene.setCamera(camera_);
    scene.setCamera(camera_.getPosition() + shake - Point{0, side});
    scene.drawLayer(level_.backdrop, 0);
    scene.drawLayer(terrain_, 0);
    const Point size = cave.getSize();
    for (int index = 0; index < size.x * size.y; ++index) {
        const Point cell{index % size.x, index / size.x};
        if (!isSprite(cave.getCell(cell))) {
            continue;
        }
        Image image(0, getFrame(cell));
        if (cave.getElement(cell) == Element::Miner) {
            const bool hasEscaped = phase_ == Phase::Escaping;
            if (hasEscaped || cave.isHoldingLitDynamite()) {
                scene.drawImage(cell * side,
                                {0, hasEscaped ? sheet::openExit : sheet::litDynamite});
            }
            image = image.flipX(facesLeft_)
                        .withTint({0xffffff, hasEscaped ? 255 - 4 * phaseTicks_ : 255});
        }
        scene.drawImage(getPixelPosition(cell), image);
    }
}

void Caverns::drawStatus(Scene& scene) const {
    const Cave& cave = level_.cave;
    const auto drawCounter = [&](int x, int frame, const std::string& text, Color color) {
        scene.drawImage({x * side, 0}, {0, frame});
        scene.drawText({(x + 1) * side + side / 2, 0, 4 * side, side}, text, color);
    };
    scene.drawPanel(toPixels(0, 0, viewSize.x / side), Color::Shade);
    drawCounter(0, sheet::gem,
                std::to_string(cave.getGemCount()) + '/' + std::to_string(cave.getGemQuota()),
                cave.isExitOpen() ? Color::Lime : Color::White);
    drawCounter(6, sheet::heart, std::to_string(lives_), Color::White);
    drawCounter(9, sheet::key, std::to_string(cave.getKeyCount()), Color::White);
    drawCounter(12, sheet::dynamite, std::to_string(cave.getDynamiteCount()), Color::White);
    scene.drawText(toPixels(16, 0, 2), "Air", Color::Grey);
    const bool isLow = remainingTicks_ < 20 * arcade::ticksPerSecond;
    scene.drawBar({18 * side, 3, 9 * side, side / 2}, remainingTicks_,
                  level_.seconds * arcade::ticksPerSecond, isLow ? Color::Red : Color::Cyan);
    scene.drawText({27 * side, 0, 6 * side - side / 2, side}, std::to_string(score), Color::Yellow,
                   Align::Right);
}

void Caverns::drawSelection(Scene& scene) const {
    const auto drawLine = [&](int row, const std::string& text, Color color) {
        scene.drawText(toPixels(5, row, 23), text, color, Align::Center);
    };
    scene.drawPanel({0, 0, viewSize.x, viewSize.y}, Rgba(Color::Black, 110));
    scene.drawPanel(toPixels(4, 5, 25, 13), Color::Shade, Color::Orange);
    scene.drawImage({8 * side, 6 * side},
                    Image(0, sheet::walkingMiner).animate(ticks(), 2, 12).withScale(2));
    scene.drawImage({23 * side, 6 * side},
                    Image(0, sheet::gem).animate(ticks(), 4, 10).withScale(2));
    drawLine(7, "C A V E R N S", Color::Yellow);
    for (int index = 0; index < levelCount; ++index) {
        const Rect box{13 * side / 2 + 2 * side * index, 10 * side, 2 * side, side};
        const bool isSelected = index == levelIndex_;
        const std::string number = std::to_string(index + 1);
        scene.drawText(box, isSelected ? '[' + number + ']' : number,
                       isSelected                      ? Color::Yellow
                       : index < countUnlockedLevels() ? Color::White
                                                       : Color::Slate,
                       Align::Center);
    }
    const int best = bestGemCounts_.begin()[levelIndex_];
    drawLine(12, level_.name, Color::Cyan);
    drawLine(13, best > 0 ? "Best: " + std::to_string(best) + " gems" : "Not yet cleared",
             Color::Grey);
    drawLine(16, "← → choose a cave     Space digs", Color::White);
}

void Caverns::drawBriefing(Scene& scene) const {
    // In the half of the view that the miner is not in.
    const int top = getCameraTarget().y - camera_.getPosition().y < viewSize.y / 2 ? 13 : 2;
    scene.drawPanel(toPixels(4, top, 25, 9), Rgba(Color::Shade, 240), Color::Orange);
    scene.drawText(toPixels(5, top + 1, 23),
                   "Cave " + std::to_string(levelIndex_ + 1) + ": " + level_.name, Color::Yellow,
                   Align::Center);
    scene.drawText(toPixels(5, top + 3, 23, 3), level_.hint, Color::White, Align::Center);
    scene.drawText(toPixels(5, top + 7, 23),
                   "Find " + std::to_string(level_.cave.getGemQuota()) + " gems. Press Space.",
                   Color::Cyan, Align::Center);
}

} // namespace caverns
