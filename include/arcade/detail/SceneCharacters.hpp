#pragma once

#include <arcade/Color.hpp>
#include <arcade/Point.hpp>
#include <arcade/abi/Frame.hpp>
#include <arcade/abi/Media.hpp>
#include <arcade/detail/SceneTraversal.hpp>
#include <arcade/detail/TextLayout.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::detail {

/// One character cell of a scene.
struct SceneCharacter {
    /// The `character` of the second cell of a wide one.
    static constexpr char32_t continuation = 0;

    char32_t character = U' ';
    Color color = Color::White;
    /// The background of the upper and lower half, as 0xRRGGBB. Equal unless `character` is a
    /// space.
    std::uint32_t halves[2] = {};
};

/// Draws a scene in character cells: for terminals, displays without images, and tests.
class SceneCharacters {
public:
    struct Options {
        /// The available columns and rows. The scene is enlarged by a whole number if they allow,
        /// and cropped around its focus if they are too few. Zero means the scene's own size, up to
        /// 256 by 256.
        Point maxSize;
        bool usesUnicode = false;
        CountColumns countColumns = [](char32_t) { return 1; };
        /// If not null, images without a glyph are drawn as half blocks. It returns the mean
        /// 0xAARRGGBB, not premultiplied, of `block` when `item` is divided into `blockCount`.
        std::uint32_t (*sampleImage)(const abi::SceneView&, const SceneItem& item, Point block,
                                     Point blockCount) = nullptr;
    };

    SceneCharacters(const abi::SceneView& scene, const Options& options)
        : scene_(scene), options_(options), lineHeight_(scene.frame.head.lineHeight) {
        const abi::SceneHead& head = scene.frame.head;
        const Point natural = getNaturalSize(head);
        const Point limit = options.maxSize == Point{} ? Point{std::min(natural.x, abi::maxSide),
                                                               std::min(natural.y, abi::maxSide)}
                                                       : options.maxSize;
        scale_ = std::max(std::min(limit.x / natural.x, limit.y / natural.y), 1);
        fullSize_ = natural * scale_;
        size_ = {std::min(fullSize_.x, limit.x), std::min(fullSize_.y, limit.y)};
        const Point excess = fullSize_ - size_;
        crop_ = (toCell({head.focusX, head.focusY}) - Point{size_.x / 2, size_.y / 2})
                    .clamped(excess.x + 1, excess.y + 1);
        cells_.assign(toIndex({0, size_.y}),
                      {U' ', Color::White, {head.background, head.background}});
        forEachSceneItem(scene, [this](const SceneItem& item) { drawItem(item); });
    }

    /// The columns and rows that a view needs, at least 1 each.
    static Point getNaturalSize(const abi::SceneHead& head) {
        return {std::max(2 * head.width / head.lineHeight, 1),
                std::max(head.height / head.lineHeight, 1)};
    }

    [[nodiscard]] Point getSize() const { return size_; }
    /// The rows that one line height covers.
    [[nodiscard]] int getScale() const { return scale_; }
    /// The columns and rows of the world that are cropped at the top left.
    [[nodiscard]] Point getCrop() const { return crop_; }
    /// `cell` must be inside getSize().
    [[nodiscard]] const SceneCharacter& getCell(Point cell) const { return cells_[toIndex(cell)]; }

private:
    struct Box {
        Point first, size;
    };

    [[nodiscard]] std::size_t toIndex(Point cell) const {
        const int index = cell.y * size_.x + cell.x;
        return static_cast<std::size_t>(index);
    }

    /// `pixels` in rows, rounded to the nearest.
    [[nodiscard]] int toRows(std::int64_t pixels) const {
        const std::int64_t scaled = pixels * scale_ + lineHeight_ / 2;
        return static_cast<int>((scaled < 0 ? scaled - lineHeight_ + 1 : scaled) / lineHeight_);
    }
    [[nodiscard]] Point toCell(Point pixel) const { return {toRows(2 * pixel.x), toRows(pixel.y)}; }

    /// An item keeps its size wherever it is, and stands on the row that its bottom edge is
    /// nearest.
    [[nodiscard]] Box getBox(const SceneItem& item) const {
        const Point rounded = toCell(item.size);
        const Point size{std::max(rounded.x, 1), std::max(rounded.y, 1)};
        const int bottom = toRows(item.position.y + std::max(item.size.y, lineHeight_ / scale_));
        const Point first{toCell(item.position).x, bottom - size.y};
        if (!item.isScreenSpace) {
            return {first - crop_, size};
        }
        // In a cropped view, an item stays by the edge that it is nearest to. If over a third is
        // cropped, that would reorder the items, so only the middle is shown.
        const auto getShift = [](int start, int length, int full, int visible) {
            const int twiceCentre = 2 * start + length, excess = full - visible;
            if (3 * excess > full) {
                return excess / 2;
            }
            return 3 * twiceCentre < 2 * full   ? 0
                   : 3 * twiceCentre > 4 * full ? excess
                                                : excess / 2;
        };
        return {first - Point{getShift(first.x, size.x, fullSize_.x, size_.x),
                              getShift(first.y, size.y, fullSize_.y, size_.y)},
                size};
    }

    template <class Visitor> void forEachCell(Box box, Visitor visit) const {
        const Point end = box.first + box.size;
        for (int y = std::max(box.first.y, 0); y < std::min(end.y, size_.y); ++y) {
            for (int x = std::max(box.first.x, 0); x < std::min(end.x, size_.x); ++x) {
                visit(Point{x, y});
            }
        }
    }

    static std::uint32_t mixColors(std::uint32_t top, std::uint32_t bottom, std::uint32_t alpha) {
        std::uint32_t result = 0;
        for (const unsigned shift : {0U, 8U, 16U}) {
            result |= ((top >> shift & 255) * alpha + (bottom >> shift & 255) * (255 - alpha)) / 255
                      << shift;
        }
        return result;
    }

    /// Erases the character in `cell`, with the other half of a wide one.
    SceneCharacter& eraseCharacter(Point cell) {
        SceneCharacter* target = &cells_[toIndex(cell)];
        if (target->character == SceneCharacter::continuation) {
            target[-1].character = U' ';
        } else if (cell.x + 1 < size_.x && target[1].character == SceneCharacter::continuation) {
            target[1].character = U' ';
        }
        target->character = U' ';
        return *target;
    }

    /// Returns the columns that `character` takes.
    int putCharacter(Point cell, char32_t character, Color color) {
        const int width = options_.countColumns(character);
        if (cell.inside(size_.x - width + 1, size_.y)) {
            for (int part = 0; part < width; ++part) {
                SceneCharacter& target = eraseCharacter(cell + Point{part, 0});
                const std::uint32_t background = mixColors(target.halves[0], target.halves[1], 128);
                target = {part == 0 ? character : SceneCharacter::continuation,
                          color == Color::Default ? Color::White : color,
                          {background, background}};
            }
        }
        return width;
    }

    void fillBox(Box box, std::uint32_t color) {
        const std::uint32_t alpha = color >> 24U;
        forEachCell(box, [&](Point cell) {
            SceneCharacter& target = alpha >= 128 ? eraseCharacter(cell) : cells_[toIndex(cell)];
            for (std::uint32_t& half : target.halves) {
                half = mixColors(color, half, alpha);
            }
        });
    }

    void drawItem(const SceneItem& item) {
        const Box box = getBox(item);
        if (item.command->kind == abi::CommandKind::Panel) {
            fillBox(box, item.command->color);
            drawBorder(box, static_cast<Color>(item.command->style));
        } else if (item.command->kind == abi::CommandKind::Text) {
            drawText(item, box);
        } else if (item.command->color >> 24U == 0) {
            return;
        } else if (const abi::FrameGlyph* glyph = findGlyph(item)) {
            drawGlyph(box, *glyph);
        } else if (options_.sampleImage != nullptr && scene_.images != nullptr) {
            drawHalfBlocks(item, box);
        } else {
            drawGlyph(box, {0, item.command->kind == abi::CommandKind::Tiles ? '#' : '*'});
        }
    }

    void drawBorder(Box box, Color color) {
        if (color == Color::Default || box.size.x < 2 || box.size.y < 2) {
            return;
        }
        const char32_t* parts = options_.usesUnicode ? U"╭─╮│ │╰─╯" : U"+-+| |+-+";
        const auto getPart = [](int offset, int size) {
            return offset == 0 ? 0 : offset == size - 1 ? 2 : 1;
        };
        forEachCell(box, [&](Point cell) {
            const Point offset = cell - box.first;
            const char32_t part =
                parts[3 * getPart(offset.y, box.size.y) + getPart(offset.x, box.size.x)];
            if (part != U' ') {
                putCharacter(cell, part, color);
            }
        });
    }

    void drawText(const SceneItem& item, Box box) {
        const auto drawLine = [&](std::u32string_view line, int row, int width) {
            const auto align = static_cast<Align>(item.command->style);
            Point cell = box.first + Point{getAlignOffset(align, width, box.size.x), row * scale_};
            for (const char32_t character : line) {
                cell.x += putCharacter(cell, character, static_cast<Color>(item.command->color));
            }
        };
        forEachTextLine(item.text, {2 * item.size.x / lineHeight_, item.size.y / lineHeight_},
                        options_.countColumns, drawLine);
    }

    [[nodiscard]] const abi::FrameGlyph* findGlyph(const SceneItem& item) const {
        const abi::SheetInfo& sheet = scene_.sheets[item.command->sheet];
        for (std::uint32_t index = 0; index < sheet.glyphCount; ++index) {
            const abi::FrameGlyph& glyph = sheet.glyphs[index];
            if (item.frame >= glyph.firstFrame &&
                item.frame < glyph.firstFrame + glyph.frameCount) {
                return &glyph;
            }
        }
        return nullptr;
    }

    /// `#` and block elements are repeated to fill `box`. Any other glyph is drawn once.
    void drawGlyph(Box box, const abi::FrameGlyph& glyph) {
        const std::u32string text = options_.usesUnicode && glyph.glyph[0] != '\0'
                                        ? toCodePoints(glyph.glyph)
                                        : std::u32string(1, static_cast<char32_t>(glyph.ascii));
        if (glyph.background != Color::Default) {
            fillBox(box, 0xff000000 | rgb(glyph.background));
        }
        if (text[0] == U'#' || (text[0] >= U'▀' && text[0] <= U'▓')) {
            return forEachCell(box, [&](Point cell) {
                const auto column = static_cast<std::size_t>(cell.x - box.first.x);
                putCharacter(cell, text[column % text.size()], glyph.color);
            });
        }
        int width = 0;
        for (const char32_t character : text) {
            width += options_.countColumns(character);
        }
        Point cell = box.first + Point{(box.size.x - width) / 2, box.size.y / 2};
        for (const char32_t character : text) {
            cell.x += character == U' ' ? 1 : putCharacter(cell, character, glyph.color);
        }
    }

    void drawHalfBlocks(const SceneItem& item, Box box) {
        constexpr std::uint32_t minVisibleAlpha = 64;
        const Point blockCount{box.size.x, 2 * box.size.y};
        forEachCell(box, [&](Point cell) {
            for (const int half : {0, 1}) {
                const Point block{cell.x - box.first.x, 2 * (cell.y - box.first.y) + half};
                const std::uint32_t color = options_.sampleImage(scene_, item, block, blockCount);
                // Doubling the opacity keeps the outline of a thin sprite visible.
                if (const std::uint32_t alpha = color >> 24U; alpha >= minVisibleAlpha) {
                    std::uint32_t& target = eraseCharacter(cell).halves[half];
                    target = mixColors(color, target, alpha < 128 ? 2 * alpha : 255);
                }
            }
        });
    }

    const abi::SceneView& scene_;
    Options options_;
    int lineHeight_, scale_ = 1;
    Point fullSize_, size_, crop_;
    std::vector<SceneCharacter> cells_;
};

} // namespace arcade::detail
