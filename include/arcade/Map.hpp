#pragma once

#include <arcade/Point.hpp>
#include <arcade/Rect.hpp>
#include <arcade/abi/Media.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

inline constexpr int maxMapSide = 1024;
/// The frame of a cell that has no tile.
inline constexpr int noTile = -1;

/// A grid of frames of one sheet.
class TileLayer {
public:
    TileLayer() = default;
    /// An empty layer of `size` cells, each of `tileSize` pixels. Throws a std::length_error unless
    /// all four values are from 1 to 1024.
    TileLayer(Point size, Point tileSize) : size_(size), tileSize_(tileSize) {
        for (const Point pair : {size, tileSize}) {
            if (!(pair - Point{1, 1}).inside(maxMapSide, maxMapSide)) {
                throw std::length_error("a map or tile size of " + std::to_string(pair.x) + "x" +
                                        std::to_string(pair.y) + " is not from 1x1 to 1024x1024");
            }
        }
        tiles_.resize(toIndex({0, size.y}));
    }

    /// In cells.
    [[nodiscard]] Point getSize() const { return size_; }
    /// In pixels.
    [[nodiscard]] Point getTileSize() const { return tileSize_; }
    [[nodiscard]] Point getPixelSize() const {
        return {size_.x * tileSize_.x, size_.y * tileSize_.y};
    }
    /// The cell that contains `pixel`. It may be outside the layer.
    [[nodiscard]] Point getCellAt(Point pixel) const {
        return {(pixel.x < 0 ? pixel.x - tileSize_.x + 1 : pixel.x) / tileSize_.x,
                (pixel.y < 0 ? pixel.y - tileSize_.y + 1 : pixel.y) / tileSize_.y};
    }

    /// The frame in `cell`, or noTile if `cell` is empty or outside the layer.
    [[nodiscard]] int getTile(Point cell) const {
        return (getEncodedTile(cell) & abi::tileFrameMask) - 1;
    }
    /// `frame` is noTile or 0 to 8190, or else a std::out_of_range is thrown. `flips` is as
    /// Image::flips. Does nothing if `cell` is outside the layer.
    void setTile(Point cell, int frame, int flips = 0) {
        if (frame < noTile || frame >= abi::tileFrameMask) {
            throw std::out_of_range("tile " + std::to_string(frame) + " is not from 0 to 8190");
        }
        if (cell.inside(size_.x, size_.y)) {
            tiles_[toIndex(cell)] =
                static_cast<std::uint16_t>((frame + 1) | flips << abi::tileFlipShift);
        }
    }
    /// The tile as abi::SceneFrame::tiles has it.
    [[nodiscard]] std::uint16_t getEncodedTile(Point cell) const {
        return cell.inside(size_.x, size_.y) ? tiles_[toIndex(cell)] : std::uint16_t{0};
    }

    std::string name;

private:
    [[nodiscard]] std::size_t toIndex(Point cell) const {
        const int index = cell.y * size_.x + cell.x;
        return static_cast<std::size_t>(index);
    }

    Point size_, tileSize_{1, 1};
    std::vector<std::uint16_t> tiles_;
};

/// Custom properties by name. Numbers and booleans are in their JSON form.
using Properties = std::map<std::string, std::string>;

struct MapObject {
    std::string name;
    /// What Tiled calls its class or type.
    std::string type;
    /// The name of its object layer.
    std::string layer;
    /// In pixels, from the top left corner, for a tile object too. A point has no size.
    Rect bounds;
    /// The frame of a tile object, or noTile.
    int frame = noTile;
    Properties properties;
};

/// A level. <arcade/Tiled.hpp> loads one.
struct Map {
    /// From the bottom up.
    std::vector<TileLayer> layers;
    std::vector<MapObject> objects;
    Properties properties;

    /// Throws a std::out_of_range if no tile layer is called `name`.
    [[nodiscard]] const TileLayer& getLayer(std::string_view name) const {
        return findByName(layers, name, "tile layer");
    }
    [[nodiscard]] TileLayer& getLayer(std::string_view name) {
        return findByName(layers, name, "tile layer");
    }
    /// The first object called `name`. Throws a std::out_of_range if there is none.
    [[nodiscard]] const MapObject& getObject(std::string_view name) const {
        return findByName(objects, name, "object");
    }

private:
    template <class Items>
    static auto findByName(Items& items, std::string_view name, const std::string& kind)
        -> decltype(items[0]) {
        std::string names;
        for (auto& item : items) {
            if (item.name == name) {
                return item;
            }
            names += item.name.empty() ? "" : (names.empty() ? "" : ", ") + item.name;
        }
        throw std::out_of_range("the map has no " + kind + " called " + std::string(name) +
                                "; it has " + (names.empty() ? "none" : names));
    }
};

} // namespace arcade
