#pragma once

#include "core/base/Text.hpp"

#include <arcade/device/IDisplay.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace arcade::rig {

/// Keeps the text of one frame, and notes its boards and its focused button.
class TextCanvas final : public ICanvas {
public:
    struct DrawnBoard {
        Rect area;
        Point size;
        std::vector<Look> cells;
    };

    explicit TextCanvas(Point size = {80, 24})
        : size_(size), rows_(size.y, std::u32string(size.x, U' ')) {}

    [[nodiscard]] Point size() const override { return size_; }

    void drawRect(Rect area, Color fill, Color /*border*/) override {
        for (int y = area.y; fill != Color::Default && y < area.y + area.height; ++y) {
            drawText({area.x, y}, std::string(area.width, ' ').c_str(), fill, fill);
        }
    }

    void drawText(Point position, const char* text, Color /*color*/, Color background) override {
        if (background == Color::Yellow) {
            focusedText = text;
        }
        for (const char32_t character : decodeUtf8(text)) {
            if (position.inside(size_.x, size_.y)) {
                rows_[position.y][position.x] = character;
            }
            ++position.x;
        }
    }

    Placement drawGrid(Rect area, const Board& board) override {
        if (area.width * area.height > largestBoard.area.width * largestBoard.area.height) {
            largestBoard = {area,
                            {board.width, board.height},
                            {board.cells, board.cells + board.width * board.height}};
        }
        const auto left = static_cast<float>(area.x), top = static_cast<float>(area.y);
        const auto width = static_cast<float>(area.width), height = static_cast<float>(area.height);
        return {left,
                top,
                width / static_cast<float>(board.width),
                height / static_cast<float>(board.height),
                left,
                top,
                left + width,
                top + height};
    }

    [[nodiscard]] std::string getText() const {
        std::string text;
        for (const std::u32string& row : rows_) {
            text += encodeUtf8(row) + '\n';
        }
        return text;
    }

    [[nodiscard]] std::optional<Point> findText(const std::string& text) const {
        for (int y = 0; y < size_.y; ++y) {
            if (const std::size_t x = rows_[y].find(decodeUtf8(text)); x != std::u32string::npos) {
                return Point{static_cast<int>(x), y};
            }
        }
        return std::nullopt;
    }

    /// The last text on the background of a focused button.
    std::string focusedText;
    DrawnBoard largestBoard;

private:
    Point size_;
    std::vector<std::u32string> rows_;
};

} // namespace arcade::rig
