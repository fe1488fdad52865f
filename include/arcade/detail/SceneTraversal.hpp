#pragma once

#include <arcade/Color.hpp>
#include <arcade/Point.hpp>
#include <arcade/abi/Frame.hpp>
#include <arcade/abi/Media.hpp>

#include <cstdint>
#include <string_view>

// Interprets the commands of a scene, for every kind of display.
namespace arcade::detail {

/// One image, tile, panel or text of a scene.
struct SceneItem {
    const abi::SceneCommand* command;
    /// In pixels of the view.
    Point position, size;
    bool isScreenSpace;
    /// For an image or tile: its frame, or -1 for a region, and its flip bits.
    int frame = -1, flips = 0;
    std::string_view text = {}; // NOLINT(readability-redundant-member-init)
};

/// Calls `visit` with each SceneItem that overlaps the view, in drawing order.
template <class Visitor> class SceneTraversal {
public:
    SceneTraversal(const abi::SceneView& scene, Visitor& visit)
        : scene_(scene), head_(scene.frame.head), visit_(visit), tiles_(scene.frame.tiles),
          text_(scene.frame.text), pixelBudget_(maxOverdraw * head_.width * head_.height) {}

    void run() {
        for (std::uint32_t index = 0; index < head_.commandCount; ++index) {
            const abi::SceneCommand& command = scene_.frame.commands[index];
            SceneItem item{&command, Point{command.x, command.y} - camera_,
                           Point{command.width, command.height}, isScreenSpace_};
            switch (command.kind) {
            case abi::CommandKind::Camera:
                camera_ = {command.x, command.y};
                isScreenSpace_ = (command.flags & abi::screenSpace) != 0;
                break;
            case abi::CommandKind::Image: visitImage(item); break;
            case abi::CommandKind::Tiles: visitTiles(command); break;
            case abi::CommandKind::Panel: visitIfVisible(item); break;
            case abi::CommandKind::Text:
                item.text = {text_, command.sourceX};
                item.size.y = item.size.y < head_.lineHeight ? head_.lineHeight : item.size.y;
                text_ += command.sourceX;
                visitIfVisible(item);
                break;
            }
        }
    }

private:
    /// Limits the total area of the items, so that a frame cannot stall the host.
    static constexpr std::int64_t maxOverdraw = 64;

    [[nodiscard]] Point getFrameSize(int sheet) const {
        return static_cast<std::uint32_t>(sheet) < scene_.sheetCount
                   ? Point{scene_.sheets[sheet].frameWidth, scene_.sheets[sheet].frameHeight}
                   : Point{};
    }

    void visitImage(SceneItem item) {
        const abi::SceneCommand& command = *item.command;
        if ((command.flags & abi::hasRegion) == 0 || command.sheet >= scene_.sheetCount) {
            item.frame = command.sourceX;
            item.size = getFrameSize(command.sheet);
        }
        item.flips = command.flags & (abi::flipX | abi::flipY);
        item.size = item.size * command.style;
        visitIfVisible(item);
    }

    void visitTiles(const abi::SceneCommand& command) {
        const Point frameSize = getFrameSize(command.sheet);
        for (int y = command.y; y < command.y + command.height; ++y) {
            const std::uint16_t* row = tiles_ + y % command.height * command.width;
            for (int x = command.x; x < command.x + command.width; ++x) {
                const int tile = row[x % command.width], flips = tile >> abi::tileFlipShift;
                const Point size =
                    (flips & abi::flipDiagonal) != 0 ? Point{frameSize.y, frameSize.x} : frameSize;
                // As in Tiled, a frame stands on the bottom of its cell.
                const Point corner{x * command.sourceX, (y + 1) * command.sourceY - size.y};
                if ((tile & abi::tileFrameMask) != 0) {
                    visitIfVisible({&command, corner - camera_, size, isScreenSpace_,
                                    (tile & abi::tileFrameMask) - 1, flips});
                }
            }
        }
        tiles_ += command.width * command.height;
    }

    void visitIfVisible(const SceneItem& item) {
        const auto getOverlap = [](int start, int size, int limit) -> std::int64_t {
            return (start + size < limit ? start + size : limit) - (start > 0 ? start : 0);
        };
        const std::int64_t width = getOverlap(item.position.x, item.size.x, head_.width);
        const std::int64_t height = getOverlap(item.position.y, item.size.y, head_.height);
        if (width > 0 && height > 0 && width * height <= pixelBudget_) {
            pixelBudget_ -= width * height;
            visit_(item);
        }
    }

    const abi::SceneView& scene_;
    const abi::SceneHead& head_;
    Visitor& visit_;
    const std::uint16_t* tiles_;
    const char* text_;
    std::int64_t pixelBudget_;
    Point camera_;
    bool isScreenSpace_ = true;
};

template <class Visitor> void forEachSceneItem(const abi::SceneView& scene, Visitor visit) {
    SceneTraversal<Visitor>(scene, visit).run();
}

} // namespace arcade::detail
