#include "core/tools/check/FrameValidation.hpp"

#include "graphicals/raster/ImageSource.hpp"

#include <arcade/detail/SceneTraversal.hpp>

#include <algorithm>

namespace arcade {
namespace {

constexpr int lastColorIndex = 15;

void addWarning(Diagnostics& diagnostics, std::string message, const char* advice) {
    if (!std::ranges::contains(diagnostics, std::string_view(advice), &Diagnostic::advice)) {
        diagnostics.push_back({{}, Severity::Warning, std::move(message), advice});
    }
}

void validateCell(const Cell& cell, std::size_t x, std::size_t y, Diagnostics& diagnostics) {
    const auto addCellWarning = [&](const char* member, int value, const char* advice) {
        addWarning(diagnostics,
                   fmt::format("the cell at {}, {} has {} in Cell::{}", x, y, value, member),
                   advice);
    };
    const int character = static_cast<unsigned char>(cell.character);
    if (character >= 1 && character <= lastColorIndex) {
        addCellWarning(
            "character", character,
            "A colour goes third, in colorIndex: write {type, ' ', colour}, not {type, colour}.");
    } else if (character != 0 && (character < ' ' || character > '~')) {
        addCellWarning("character", character,
                       "Only printable ASCII is drawn; use ' ' for no character.");
    }
    if (cell.colorIndex < 0 || cell.colorIndex > lastColorIndex) {
        addCellWarning("colorIndex", cell.colorIndex,
                       "Use 1 to 15, or 0 for the type's own colour.");
    }
    if (cell.type < CellType::EMPTY || cell.type > CellType::FOOD) {
        addCellWarning("type", static_cast<int>(cell.type), "Set every cell's type to a CellType.");
    }
}

void validateGrid(const RawGrid& grid, Diagnostics& diagnostics) {
    for (std::size_t y = 0; y < grid.size(); ++y) {
        if (grid[y].size() != grid[0].size()) {
            addWarning(diagnostics,
                       fmt::format("row {} has {} cells and row 0 has {}", y, grid[y].size(),
                                   grid[0].size()),
                       "Give every row the same length; the grid is indexed [y][x].");
        }
        for (std::size_t x = 0; x < grid[y].size(); ++x) {
            validateCell(grid[y][x], x, y, diagnostics);
        }
    }
}

/// A Look that differs between `packed` and `sanitized` was invalid.
void validateLooks(std::string_view packed, const DecodedFrame& sanitized,
                   Diagnostics& diagnostics) {
    ByteReader reader(packed.substr(sizeof(GameStatus) + sizeof(abi::FrameHead)));
    reader.readBytes(getSceneSection(packed).size());
    const auto compare = [&](Look rawLook, Look sanitizedLook) {
        if (rawLook.tile != sanitizedLook.tile) {
            addWarning(diagnostics,
                       fmt::format("ownTile({}) is drawn but not declared",
                                   static_cast<int>(rawLook.tile) - firstOwnTile),
                       "Add it to About::tiles in describe().");
        } else if (rawLook != sanitizedLook && rawLook.glyph != U' ') {
            addWarning(diagnostics,
                       fmt::format("a Look has colour {}, background {} and glyph U+{:04X}",
                                   static_cast<int>(rawLook.color),
                                   static_cast<int>(rawLook.background),
                                   static_cast<std::uint32_t>(rawLook.glyph)),
                       "Use the values of arcade::Color, and a character that can be printed.");
        }
    };
    for (const Look sanitizedLook : sanitized.cells) {
        Look rawLook;
        reader.readInto(&rawLook);
        compare(rawLook, sanitizedLook);
    }
    reader.readBytes(sanitized.fields.size() * sizeof(Field));
    for (const Sprite& sanitizedSprite : sanitized.sprites) {
        Sprite rawSprite{};
        reader.readInto(&rawSprite);
        compare(rawSprite.look, sanitizedSprite.look);
    }
}

void validateImages(const abi::SceneView& scene, Diagnostics& diagnostics) {
    detail::forEachSceneItem(scene, [&](const detail::SceneItem& item) {
        const abi::SceneCommand& command = *item.command;
        if (command.kind <= abi::CommandKind::Tiles && !ImageSource(scene, item).isValid()) {
            const std::string part =
                item.frame >= 0
                    ? fmt::format("frame {}", item.frame)
                    : fmt::format("the region at {}, {}", command.sourceX, command.sourceY);
            addWarning(diagnostics,
                       fmt::format("{} is outside {}", part, scene.sheets[command.sheet].path),
                       "Frames count from 0, in rows. Check the frame size in About::sheets.");
        }
    });
}

} // namespace

void validateCells(Simulation& simulation, Diagnostics& diagnostics) {
    DecodedFrame decoded;
    decoded.unpack(simulation.getFrame(), simulation.getInfo());
    if (decoded.scene.hasView()) {
        validateImages(decoded.scene.makeView(simulation.getInfo()), diagnostics);
    } else if (decoded.cells.empty()) {
        addWarning(diagnostics, fmt::format("frame {} has no cells", simulation.getTick()),
                   "Call Frame::board() first in draw(), or return rows from getGrid().");
    }
    if (simulation.getInfo().classic) {
        validateGrid(readRawGrid(simulation.runProbe(Probe::Grid)), diagnostics);
    } else {
        validateLooks(simulation.getFrame(), decoded, diagnostics);
    }
}

void validateEntities(Simulation& simulation, Diagnostics& diagnostics) {
    const std::string bytes = simulation.runProbe(Probe::Entities);
    if (!simulation.getEntitiesFault().empty()) {
        return addWarning(diagnostics,
                          "getEntities() cannot be called: " + simulation.getEntitiesFault(),
                          "It may lack a return statement; with no entities, write return {};");
    }
    DecodedFrame decoded;
    decoded.unpack(simulation.getFrame(), simulation.getInfo());
    for (ByteReader reader(bytes); !reader.empty();) {
        GameEntity entity{};
        reader.readInto(&entity);
        if (!Point{entity.x, entity.y}.inside(decoded.head.width, decoded.head.height)) {
            addWarning(diagnostics,
                       fmt::format("an entity is off the grid, at {}, {}", entity.x, entity.y),
                       "Give x and y in cells, and leave out what is not on the grid.");
        }
        if (entity.type < EntityType::WALL || entity.type > EntityType::GHOST) {
            addWarning(diagnostics,
                       fmt::format("an entity has the type {}", static_cast<int>(entity.type)),
                       "Set every entity's type to an EntityType.");
        }
    }
}

} // namespace arcade
