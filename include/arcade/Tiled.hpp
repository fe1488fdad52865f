#pragma once

// The one SDK header with a dependency: nlohmann/json, which is header-only too.

#include <arcade/Assets.hpp>
#include <arcade/Map.hpp>
#include <arcade/Point.hpp>

#include <nlohmann/json.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade {

namespace detail {

class TiledReader {
public:
    static Map readMap(std::string_view text) {
        const Json root = Json::parse(text);
        if (!root.contains("layers") || !root.contains("tilesets")) {
            throw std::runtime_error("not a Tiled map: it has no layers or no tilesets");
        }
        if (root.value("infinite", false) ||
            root.value("orientation", "orthogonal") != "orthogonal") {
            throw std::runtime_error("only finite, orthogonal maps are supported");
        }
        TiledReader reader(root);
        reader.readLayers(root.at("layers"), 0);
        return std::move(reader.map_);
    }

private:
    using Json = nlohmann::json;

    /// The high bits of a global tile id are its flips.
    static constexpr int flipShift = 29;
    static constexpr std::uint32_t idMask = 0x0fffffff;

    explicit TiledReader(const Json& root)
        : size_{readNumber(root, "width"), readNumber(root, "height")},
          tileSize_{readNumber(root, "tilewidth"), readNumber(root, "tileheight")} {
        for (const Json& tileset : root.at("tilesets")) {
            firstIds_.push_back(readNumber(tileset, "firstgid"));
        }
        map_.properties = readProperties(root);
    }

    static int readNumber(const Json& object, const char* key) {
        const double value = object.value(key, 0.0);
        if (std::abs(value) > abi::maxSceneCoordinate) {
            throw std::runtime_error(std::string(key) + " is out of range");
        }
        return static_cast<int>(std::lround(value));
    }

    static Properties readProperties(const Json& object) {
        Properties properties;
        for (const Json& property : object.value("properties", Json::array())) {
            const Json& value = property.at("value");
            properties[property.at("name").get<std::string>()] =
                value.is_string() ? value.get<std::string>() : value.dump();
        }
        return properties;
    }

    /// The first id of the tileset that has `id`.
    [[nodiscard]] int findFirstId(int id) const {
        int firstId = 0;
        for (const int candidate : firstIds_) {
            firstId = candidate <= id && candidate > firstId ? candidate : firstId;
        }
        if (firstId == 0) {
            throw std::runtime_error("tile " + std::to_string(id) + " is in no tileset");
        }
        return firstId;
    }

    void readLayers(const Json& layers, int depth) {
        constexpr int maxDepth = 32;
        if (depth > maxDepth) {
            throw std::runtime_error("groups are nested more than 32 deep");
        }
        for (const Json& layer : layers) {
            const std::string type = layer.value("type", ""), name = layer.value("name", "");
            if (type == "group") {
                readLayers(layer.at("layers"), depth + 1);
            } else if (type == "tilelayer") {
                readTileLayer(layer.at("data"), name);
            } else if (type == "objectgroup") {
                for (const Json& object : layer.at("objects")) {
                    readObject(object, name);
                }
            }
        }
    }

    void readTileLayer(const Json& data, const std::string& name) {
        if (!data.is_array()) {
            throw std::runtime_error("layer " + name + " is in Base64; in Map Properties, set " +
                                     "Tile Layer Format to CSV");
        }
        TileLayer& layer = map_.layers.emplace_back(size_, tileSize_);
        layer.name = name;
        if (const int count = size_.x * size_.y; data.size() != static_cast<std::size_t>(count)) {
            throw std::runtime_error("layer " + name + " has " + std::to_string(data.size()) +
                                     " tiles, not " + std::to_string(count));
        }
        int index = 0, layerFirstId = 0;
        for (const Json& tile : data.get_ref<const Json::array_t&>()) {
            const auto bits = tile.get<std::uint32_t>();
            if (const auto id = static_cast<int>(bits & idMask); id != 0) {
                const int firstId = findFirstId(id);
                if (layerFirstId != 0 && firstId != layerFirstId) {
                    throw std::runtime_error("layer " + name + " mixes tilesets; give each " +
                                             "tileset a layer of its own");
                }
                layerFirstId = firstId;
                layer.setTile({index % size_.x, index / size_.x}, id - firstId,
                              static_cast<int>(bits >> flipShift));
            }
            ++index;
        }
    }

    void readObject(const Json& json, const std::string& layerName) {
        MapObject& object = map_.objects.emplace_back();
        object.name = json.value("name", "");
        object.type = json.value("class", json.value("type", ""));
        object.layer = layerName;
        object.bounds = {readNumber(json, "x"), readNumber(json, "y"), readNumber(json, "width"),
                         readNumber(json, "height")};
        object.properties = readProperties(json);
        if (const auto id = static_cast<int>(json.value("gid", 0U) & idMask); id != 0) {
            object.frame = id - findFirstId(id);
            object.bounds.y -= object.bounds.height;
        }
    }

    Point size_, tileSize_;
    std::vector<int> firstIds_;
    Map map_;
};

} // namespace detail

/// Parses a map in Tiled's JSON format. Throws a std::runtime_error with `name` and the cause.
inline Map parseTiledMap(std::string_view json, const std::string& name) {
    try {
        return detail::TiledReader::readMap(json);
    } catch (const std::exception& error) {
        const bool isXml = json.substr(0, 1) == "<";
        throw std::runtime_error(
            name + ": " + (isXml ? "this is XML; save the map as JSON (.tmj)" : error.what()));
    }
}

/// Reads and parses the map at `path`, such as "assets/level1.tmj".
inline Map loadTiledMap(const std::string& path) {
    return parseTiledMap(readAsset(path), path);
}

} // namespace arcade
