#pragma once

#include <arcade/Color.hpp>
#include <arcade/Look.hpp>
#include <arcade/Point.hpp>
#include <arcade/abi/Frame.hpp>
#include <arcade/detail/SceneBuffer.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string_view>

namespace arcade {

namespace detail {

/// Copies `source`, truncated at a UTF-8 character boundary to fit, and zero-fills the remainder.
/// `destination` is always null-terminated.
template <std::size_t Size> void copyText(char (&destination)[Size], std::string_view source) {
    std::size_t length = source.size() < Size ? source.size() : Size - 1;
    while (length > 0 && length < source.size() && (source[length] & 0xc0) == 0x80) {
        --length;
    }
    for (std::size_t index = 0; index < Size; ++index) {
        destination[index] = index < length ? source[index] : '\0';
    }
}

} // namespace detail

/// Formats a number without allocating: `frame.text(at, Digits(score))`. The string_view is valid
/// for the lifetime of the Digits.
class Digits {
public:
    explicit Digits(int number) { std::snprintf(text_, sizeof text_, "%d", number); }
    operator std::string_view() const { return text_; }

private:
    char text_[12]{};
};

/// The drawing interface passed to Game::draw(), valid only during that call. No method allocates
/// or throws, and text is copied. Drawing outside the board is clipped. If a frame exceeds a limit
/// stated below, the host stops the game with an error that names the limit.
class Frame {
public:
    /// `data` is not owned and must outlive the Frame.
    explicit Frame(abi::FrameData& data) : data_(&data) {}
    /// The same applies to `scene`, which receives what a Scene draws.
    Frame(abi::FrameData& data, detail::SceneBuffer& scene) : data_(&data), scene_(&scene) {}

    /// Sets the board's size and every cell to `fill`. Call it before set(). The limit is 256 by
    /// 256.
    void board(int width, int height, Look fill = {}) {
        data_->head.width = width;
        data_->head.height = height;
        for (int index = 0; hasValidSize() && index < width * height; ++index) {
            data_->cells[index] = fill;
        }
    }

    /// Sets a cell's size in terminal characters. The default, 2 by 1, is square. The host clamps
    /// `columns` to 1 to 16 and `rows` to 1 to 8.
    void cellSize(int columns, int rows) {
        data_->head.cellColumns = static_cast<std::uint8_t>(columns);
        data_->head.cellRows = static_cast<std::uint8_t>(rows);
    }

    /// Draws `look` in `cell`, keeping the cell's background unless `look` has one. Does nothing if
    /// `cell` is outside the board.
    void set(Point cell, Look look) {
        if (hasValidSize() && cell.inside(data_->head.width, data_->head.height)) {
            Look& current = data_->cells[cell.y * data_->head.width + cell.x];
            current = look.background == Color::Default ? look.on(current.background) : look;
        }
    }

    /// Draws `look` over the cells and earlier sprites. `at` and `size` are in sixteenths of a
    /// cell: `cell * subcells` is exactly on `cell`. The limit is 4,096 sprites a frame.
    void sprite(Point at, Look look, int size = subcells) {
        appendItem(data_->sprites, data_->head.spriteCount,
                   {toCoordinate(at.x), toCoordinate(at.y), size, look});
    }

    /// Draws `line` over the cells and sprites, aligned to `cell`. `line` is UTF-8 and is truncated
    /// to 89 bytes. The limit is 256 lines a frame.
    void text(Point cell, std::string_view line, Color color = Color::White,
              Align align = Align::Center) {
        textAt(cell * subcells, line, color, align);
    }

    /// As text(), with `at` in sixteenths of a cell.
    void textAt(Point at, std::string_view line, Color color = Color::White,
                Align align = Align::Center) {
        Label label{toCoordinate(at.x), toCoordinate(at.y), color, align, {}};
        detail::copyText(label.text, line);
        appendItem(data_->labels, data_->head.labelCount, label);
    }

    /// Adds a HUD line, in addition to the score and best score that the host shows. `name` is
    /// truncated to 15 bytes and `value` to 19. The limit is 8 lines a frame.
    void hud(std::string_view name, std::string_view value) { addHudField(name, value, 0, {}); }
    void hud(std::string_view name, int value) { hud(name, Digits(value)); }
    /// Adds a HUD line of `count` copies of `icon`.
    void hud(std::string_view name, int count, Look icon) { addHudField(name, {}, count, icon); }

    /// Sets the cell to keep in view when the board does not fit. Ignored if it is outside the
    /// board.
    void focus(Point cell) {
        data_->head.focusX = toCoordinate(cell.x);
        data_->head.focusY = toCoordinate(cell.y);
    }

    /// Enables text input until a frame omits this call: letters and Backspace go to Input::text()
    /// and trigger no action.
    void takeText(Typing typing = Typing::On) { data_->head.typing = typing; }

    /// Gives the whole screen to this frame. The score and HUD lines are then not shown.
    void hideSidebar() { getSceneBuffer().head.hidesSidebar = 1; }

    /// For Scene. A Frame that was created without a buffer discards its scene.
    detail::SceneBuffer& getSceneBuffer() { return scene_ != nullptr ? *scene_ : discardedScene_; }

private:
    /// Narrows `value` to 16 bits. An out-of-range value maps to a position off the board.
    static std::int16_t toCoordinate(int value) {
        return static_cast<std::int16_t>(value < -8192 || value > 8192 ? -8192 : value);
    }

    /// Increments `count` even when `items` is full, so that the host can report the overflow.
    template <class Item, std::size_t Size>
    static void appendItem(Item (&items)[Size], std::uint32_t& count, const Item& item) {
        if (count < Size) {
            items[count] = item;
        }
        ++count;
    }

    void addHudField(std::string_view name, std::string_view value, int count, Look icon) {
        Field line{{}, {}, count, icon};
        detail::copyText(line.name, name);
        detail::copyText(line.value, value);
        appendItem(data_->fields, data_->head.fieldCount, line);
    }

    [[nodiscard]] bool hasValidSize() const {
        return Point{data_->head.width, data_->head.height}.inside(abi::maxSide + 1,
                                                                   abi::maxSide + 1);
    }

    abi::FrameData* data_;
    detail::SceneBuffer* scene_ = nullptr;
    detail::SceneBuffer discardedScene_;
};

} // namespace arcade
