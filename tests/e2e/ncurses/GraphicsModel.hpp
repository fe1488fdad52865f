#pragma once

#include <arcade/Point.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <utility>

namespace arcade {

/// The state of a terminal with the kitty graphics protocol after it has received `output`.
struct GraphicsModel {
    struct ImagePlacement {
        /// In pixels of the screen.
        int x, y, width, height;
        int zIndex, sourceX, sourceY;
        std::string payload;

        friend auto operator<=>(const ImagePlacement&, const ImagePlacement&) = default;
    };

    struct Image {
        Point size;
        std::string payload;
    };

    static constexpr Point cellSize{10, 20};

    explicit GraphicsModel(const std::string& output) {
        for (std::size_t start = output.find("\033_G"); start != std::string::npos;
             start = output.find("\033_G", start + 1)) {
            const std::size_t end = output.find("\033\\", start);
            if (const std::size_t move = output.rfind("\033[", start); move != std::string::npos) {
                char separator = 0;
                std::istringstream(output.substr(move + 2, 10)) >> cursor.y >> separator >>
                    cursor.x;
            }
            if (end != std::string::npos) {
                runCommand(output.substr(start + 3, end - start - 3));
            }
        }
    }

    [[nodiscard]] std::multiset<ImagePlacement> getVisiblePlacements() const {
        std::multiset<ImagePlacement> visible;
        for (const auto& [ids, placement] : placements) {
            visible.insert(placement);
        }
        return visible;
    }

    [[nodiscard]] int countPlacementsAt(Point pixel) const {
        return static_cast<int>(std::ranges::count_if(placements, [&](const auto& entry) {
            const ImagePlacement& placement = entry.second;
            return (pixel - Point{placement.x, placement.y})
                .inside(placement.width, placement.height);
        }));
    }

    std::map<int, Image> images;
    /// By image id and placement id.
    std::map<std::pair<int, int>, ImagePlacement> placements;
    int transmissionCount = 0;

private:
    void runCommand(const std::string& command) {
        const std::size_t keysEnd = std::min(command.find(';'), command.size());
        std::map<char, std::string> keys;
        std::istringstream stream(command.substr(0, keysEnd));
        for (std::string item; std::getline(stream, item, ',');) {
            keys[item[0]] = item.substr(2);
        }
        const auto getNumber = [&](char key, int defaultValue = 0) {
            return keys.contains(key) ? std::stoi(keys[key]) : defaultValue;
        };
        const std::pair ids{getNumber('i'), getNumber('p')};
        if (keys['a'] == "t") {
            ++transmissionCount;
            loadingId = ids.first;
            images[loadingId] = {{getNumber('s'), getNumber('v')}, command.substr(keysEnd)};
        } else if (keys['a'].empty()) {
            images.at(loadingId).payload += command.substr(keysEnd);
        } else if (keys['a'] == "p") {
            const Image& image = images.at(ids.first);
            placements[ids] = {(cursor.x - 1) * cellSize.x + getNumber('X'),
                               (cursor.y - 1) * cellSize.y + getNumber('Y'),
                               getNumber('w', image.size.x),
                               getNumber('h', image.size.y),
                               getNumber('z'),
                               getNumber('x'),
                               getNumber('y'),
                               image.payload};
        } else if (keys['a'] == "d" && keys['d'] == "i") {
            placements.erase(ids);
        } else if (keys['a'] == "d" && keys['d'] == "I") {
            images.erase(ids.first);
            std::erase_if(placements,
                          [&](const auto& entry) { return entry.first.first == ids.first; });
        } else if (keys['a'] == "d") {
            placements.clear();
        }
    }

    /// One-based.
    Point cursor;
    int loadingId = 0;
};

} // namespace arcade
