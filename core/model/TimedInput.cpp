#include "core/model/TimedInput.hpp"

#include <arcade/abi/Frame.hpp>

#include <algorithm>

namespace arcade {

std::int32_t encodePointerCell(Point cell) {
    return cell.inside(abi::maxSide, abi::maxSide) ? 1 + cell.y * abi::maxSide + cell.x : 0;
}

Point decodePointerCell(std::int32_t value) {
    return value > 0 ? Point{(value - 1) % abi::maxSide, (value - 1) / abi::maxSide}
                     : Point{-1, -1};
}

std::span<const TimedInput> selectInputs(std::span<const TimedInput> inputs, Tick begin, Tick end) {
    return {std::ranges::lower_bound(inputs, begin, {}, &TimedInput::tick),
            std::ranges::lower_bound(inputs, end, {}, &TimedInput::tick)};
}

void writeInput(std::string& out, const TimedInput& input) {
    writeVarint(out, static_cast<std::uint8_t>(input.kind));
    writeVarint(out, input.player);
    writeVarint(out, static_cast<std::uint32_t>(input.value));
}

TimedInput readInput(ByteReader& reader, Tick tick) {
    return {tick, reader.readBounded(TimedInput::Kind::Pause),
            reader.readBounded<std::uint8_t>(abi::maxPlayers - 1),
            static_cast<std::int32_t>(reader.readBounded(UINT32_MAX))};
}

} // namespace arcade
