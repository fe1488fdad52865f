#pragma once

#include "core/base/Bytes.hpp"

#include <arcade/IGameModule.hpp>

namespace arcade {

/// The calls that only `arcade check` makes.
enum class Probe : std::uint8_t {
    /// Calls reset(). The response is empty.
    Reset,
    /// The response is the unmodified result of getGrid(), encoded by writeRawGrid().
    Grid,
    /// The response is the bytes of the result of getEntities().
    Entities,
    /// The response is a varint: DiagnosticsTable::getMaxToneCount(), or 0 without that table.
    ToneCount,
};

using RawGrid = std::vector<std::vector<Cell>>;

/// Omits Cell::color and the padding, which games leave uninitialised.
inline void writeRawGrid(std::string& out, const RawGrid& grid) {
    for (const std::vector<Cell>& row : grid) {
        writeVarint(out, row.size());
        for (const Cell& cell : row) {
            writeBytes(out, &cell.type);
            writeBytes(out, &cell.character);
            writeBytes(out, &cell.colorIndex);
        }
    }
}

inline RawGrid readRawGrid(std::string_view bytes) {
    RawGrid grid;
    for (ByteReader reader(bytes); !reader.empty();) {
        for (Cell& cell : grid.emplace_back(reader.readBounded(reader.getRemaining().size()))) {
            reader.readInto(&cell.type);
            reader.readInto(&cell.character);
            reader.readInto(&cell.colorIndex);
        }
    }
    return grid;
}

} // namespace arcade
