#pragma once

#include <arcade/Camera.hpp>
#include <arcade/Color.hpp>
#include <arcade/Frame.hpp>
#include <arcade/Image.hpp>
#include <arcade/Map.hpp>
#include <arcade/Point.hpp>
#include <arcade/Rect.hpp>
#include <arcade/abi/Media.hpp>
#include <arcade/detail/GridConversion.hpp>
#include <arcade/detail/SceneBuffer.hpp>
#include <arcade/detail/SceneCharacters.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace arcade {

/// Draws a frame in pixels, in place of a board. Each call covers the earlier ones. Create one in
/// Game::draw(); it is valid only during that call. If a frame exceeds a limit, the host stops the
/// game with an error that names the limit.
class Scene {
public:
    /// `viewSize` is up to 2048 by 2048 pixels. `lineHeight` is the pixels that a line of text and
    /// a terminal's row cover. By default it is the smallest power of two at which the view fits an
    /// 80 by 24 terminal, so call Frame::hideSidebar() first.
    Scene(Frame& frame, Point viewSize, Rgba background = Color::Black, int lineHeight = 0)
        : buffer_(frame.getSceneBuffer()) {
        abi::SceneHead& head = buffer_.head;
        buffer_.toGrid = &toGrid;
        head.width = viewSize.x;
        head.height = viewSize.y;
        head.background = background.value & 0xffffff;
        head.lineHeight = toSize(lineHeight > 0 ? lineHeight : chooseLineHeight(head));
        setFocus({viewSize.x / 2, viewSize.y / 2});
    }

    /// The height of a line of text in pixels. A character is half as wide.
    [[nodiscard]] int getLineHeight() const { return buffer_.head.lineHeight; }

    /// Later calls are in world coordinates, with `position` at the top left of the view.
    void setCamera(Point position) {
        camera_ = {toCoordinate(position.x), toCoordinate(position.y)};
        addCommand(abi::CommandKind::Camera, {camera_.x, camera_.y}, 0U);
    }
    void setCamera(const Camera& camera) {
        setCamera(camera.getPosition());
        setFocus(camera.getTarget() - camera_);
    }
    /// Later calls are relative to the view, as they are before the first setCamera().
    void setScreenSpace() {
        camera_ = {};
        addCommand(abi::CommandKind::Camera, {}, 0U).flags = abi::screenSpace;
    }

    /// Draws `image` with its top left corner at `position`.
    void drawImage(Point position, const Image& image) {
        const Rect region = image.region;
        const bool hasRegion = region.width > 0 && region.height > 0;
        abi::SceneCommand& command =
            addCommand(abi::CommandKind::Image,
                       {position.x, position.y, region.width, region.height}, image.tint);
        command.flags = static_cast<std::uint8_t>(image.flips | (hasRegion ? abi::hasRegion : 0));
        command.sheet = toSheet(image.sheet);
        command.style = static_cast<std::uint8_t>(std::clamp(image.scale, 1, 16));
        command.sourceX = static_cast<std::uint16_t>(hasRegion ? region.x : image.frame);
        command.sourceY = toSize(region.y);
    }

    /// Draws the part of `layer` that is in view, with the frames of About::sheets[`sheet`].
    void drawLayer(const TileLayer& layer, int sheet, Rgba tint = 0xffffff) {
        const Point size = layer.getSize(), tileSize = layer.getTileSize();
        const Point count{std::clamp(buffer_.head.width / tileSize.x + 2, 0, size.x),
                          std::clamp(buffer_.head.height / tileSize.y + 2, 0, size.y)};
        const Point first =
            layer.getCellAt(camera_).clamped(size.x - count.x + 1, size.y - count.y + 1);
        abi::SceneCommand& command =
            addCommand(abi::CommandKind::Tiles, {first.x, first.y, count.x, count.y}, tint);
        command.sheet = toSheet(sheet);
        command.sourceX = toSize(tileSize.x);
        command.sourceY = toSize(tileSize.y);
        const std::size_t offset = buffer_.tiles.size();
        buffer_.tiles.resize(offset + std::size_t{command.width} * command.height);
        std::uint16_t* tiles = buffer_.tiles.data() + offset;
        for (int y = first.y; y < first.y + count.y; ++y) {
            for (int x = first.x; x < first.x + count.x; ++x) {
                tiles[y % count.y * count.x + x % count.x] = layer.getEncodedTile({x, y});
            }
        }
    }

    /// Fills `area`. A `border` runs through its outermost characters.
    void drawPanel(Rect area, Rgba fill, Color border = Color::Default) {
        addCommand(abi::CommandKind::Panel, area, fill).style = static_cast<std::uint8_t>(border);
    }

    /// Fills `value` / `maximum` of `area`, from the left, and the rest with `background`.
    void drawBar(Rect area, int value, int maximum, Rgba fill, Rgba background = Color::Slate) {
        const std::int64_t filled =
            maximum > 0 ? std::int64_t{area.width} * std::clamp(value, 0, maximum) / maximum : 0;
        drawPanel(area, background);
        drawPanel({area.x, area.y, static_cast<int>(filled), area.height}, fill);
    }

    /// Draws the UTF-8 `text`, wrapped at spaces and newlines. Lines that do not fit in `area` are
    /// left out, but for the first.
    void drawText(Rect area, std::string_view text, Color color = Color::White,
                  Align align = Align::Left) {
        abi::SceneCommand& command = addCommand(abi::CommandKind::Text, area, Color::White);
        command.color = static_cast<std::uint32_t>(color);
        command.style = static_cast<std::uint8_t>(align);
        command.sourceX = static_cast<std::uint16_t>(text.size());
        buffer_.text += text;
    }

private:
    static std::vector<std::vector<Cell>> toGrid(const abi::SceneView& scene) {
        const abi::SceneHead& head = scene.frame.head;
        std::vector<std::vector<Cell>> grid;
        if (!Point{head.width - 1, head.height - 1}.inside(abi::maxViewSide, abi::maxViewSide)) {
            return grid;
        }
        const detail::SceneCharacters characters(scene, {});
        for (int y = 0; y < characters.getSize().y; ++y) {
            std::vector<Cell>& row = grid.emplace_back();
            for (int x = 0; x < characters.getSize().x; ++x) {
                const detail::SceneCharacter& cell = characters.getCell({x, y});
                row.push_back(detail::toGridCell(
                    cell.character == U' ' ? Look() : Look(cell.character, cell.color), {}));
            }
        }
        return grid;
    }

    static int chooseLineHeight(const abi::SceneHead& head) {
        const int columnCount = head.hidesSidebar != 0 ? 80 : 60;
        int lineHeight = 2;
        while (lineHeight < abi::maxViewSide &&
               (head.height > 24 * lineHeight || head.width > columnCount * lineHeight / 2)) {
            lineHeight *= 2;
        }
        return lineHeight;
    }

    static std::uint16_t toSize(int value) {
        return static_cast<std::uint16_t>(std::clamp(value, 0, 0xffff));
    }
    static std::int32_t toCoordinate(int value) {
        return std::clamp(value, -abi::maxSceneCoordinate, abi::maxSceneCoordinate);
    }
    /// An index that is out of range stays so, for the host to report.
    static std::uint8_t toSheet(int index) {
        return static_cast<std::uint8_t>(std::min(static_cast<unsigned>(index), 255U));
    }

    void setFocus(Point point) {
        point = point.clamped(abi::maxViewSide, abi::maxViewSide);
        buffer_.head.focusX = static_cast<std::int16_t>(point.x);
        buffer_.head.focusY = static_cast<std::int16_t>(point.y);
    }

    abi::SceneCommand& addCommand(abi::CommandKind kind, Rect area, Rgba color) {
        return buffer_.commands.emplace_back(
            abi::SceneCommand{kind, 0, 0, 0, toCoordinate(area.x), toCoordinate(area.y),
                              toSize(area.width), toSize(area.height), 0, 0, color.value});
    }

    detail::SceneBuffer& buffer_;
    Point camera_;
};

} // namespace arcade
