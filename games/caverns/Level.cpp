#include "Level.hpp"

#include "Sheet.hpp"

#include <arcade/Tiled.hpp>

#include <exception>
#include <stdexcept>

namespace caverns {
namespace {

Element toElement(int frame) {
    if (frame >= sheet::firstTheme) {
        const int offset = (frame - sheet::firstTheme) % sheet::themeSize;
        return offset < sheet::bedrockOffset    ? Element::Dirt
               : offset == sheet::bedrockOffset ? Element::Bedrock
               : offset == sheet::brickOffset   ? Element::Brick
                                                : Element::Empty;
    }
    switch (frame) {
    case sheet::boulder: return Element::Boulder;
    case sheet::gem: return Element::Gem;
    case sheet::key: return Element::Key;
    case sheet::door: return Element::Door;
    case sheet::dynamite: return Element::Dynamite;
    case sheet::closedExit: return Element::Exit;
    case sheet::slime: return Element::Slime;
    case sheet::standingMiner: return Element::Miner;
    case sheet::crawler: return Element::Crawler;
    case sheet::bat: return Element::Bat;
    default: return Element::Empty;
    }
}

Level toLevel(const arcade::Map& map) {
    const arcade::TileLayer& layer = map.getLayer("cave");
    const Point size = layer.getSize();
    Level level{map.properties.at("name"),
                map.properties.at("hint"),
                std::stoi(map.properties.at("seconds")),
                layer.getTile({0, 0}) / sheet::themeSize * sheet::themeSize,
                Cave(size, std::stoi(map.properties.at("gems"))),
                map.getLayer("backdrop")};
    for (int index = 0; index < size.x * size.y; ++index) {
        const Point cell{index % size.x, index / size.x};
        level.cave.setElement(cell, toElement(layer.getTile(cell)));
    }
    for (const arcade::MapObject& object : map.objects) {
        const Point cell = layer.getCellAt({object.bounds.x, object.bounds.y});
        level.cave.setElement(cell.clamped(size.x, size.y), toElement(object.frame));
    }
    if (level.cave.getElement(level.cave.getMiner()) != Element::Miner) {
        throw std::runtime_error("the map has no miner");
    }
    return level;
}

} // namespace

Level loadLevel(int index) {
    const std::string path =
        (index < 9 ? "assets/cave0" : "assets/cave") + std::to_string(index + 1) + ".tmj";
    const arcade::Map map = arcade::loadTiledMap(path);
    try {
        return toLevel(map);
    } catch (const std::exception& error) {
        throw std::runtime_error(path + ": " + error.what());
    }
}

} // namespace caverns
