#include "core/model/Delta.hpp"

#include "core/base/Bytes.hpp"
#include "core/model/DecodedFrame.hpp"

#include <utility>

namespace arcade {
namespace {

std::size_t findNextDifference(std::string_view a, std::string_view b, std::size_t offset) {
    constexpr std::size_t blockSize = 32;
    while (offset + blockSize <= a.size() && std::memcmp(&a[offset], &b[offset], blockSize) == 0) {
        offset += blockSize;
    }
    while (offset < a.size() && a[offset] == b[offset]) {
        ++offset;
    }
    return offset;
}

/// A run spans short gaps of equal bytes, so that scattered changes share one run header.
std::size_t findRunEnd(std::string_view a, std::string_view b, std::size_t offset) {
    constexpr std::size_t maxGap = 8;
    std::size_t end = offset;
    for (; offset < a.size() && offset < end + maxGap; ++offset) {
        end = a[offset] != b[offset] ? offset + 1 : end;
    }
    return end;
}

} // namespace

void encodeDelta(std::string& out, std::string& previous, std::string_view frame) {
    if (previous == frame) {
        return;
    }
    writeVarint(out, frame.size());
    previous.resize(frame.size());
    std::size_t encodedEnd = 0;
    for (std::size_t start = 0;
         (start = findNextDifference(previous, frame, encodedEnd)) < frame.size();) {
        writeVarint(out, start - encodedEnd);
        encodedEnd = findRunEnd(previous, frame, start);
        writeString(out, frame.substr(start, encodedEnd - start));
        // Byte differences compress better than values: a sprite moves by the same step each tick.
        char* run = out.data() + out.size() - (encodedEnd - start);
        for (char *old = previous.data() + start, *end = previous.data() + encodedEnd; old < end;
             ++old) {
            const char oldByte = std::exchange(*old, *run);
            *run = static_cast<char>(*run - oldByte);
            ++run;
        }
    }
}

void applyDelta(std::string& frame, std::string_view delta) {
    if (delta.empty()) {
        return;
    }
    ByteReader reader(delta);
    frame.resize(reader.readBounded(maxFrameBytes));
    for (std::span<char> remaining = frame; !reader.empty();) {
        remaining = remaining.subspan(reader.readBounded(remaining.size()));
        const std::string_view run = reader.readBytes(reader.readBounded(remaining.size()));
        for (std::size_t index = 0; index < run.size(); ++index) {
            remaining[index] = static_cast<char>(remaining[index] + run[index]);
        }
        remaining = remaining.subspan(run.size());
    }
}

} // namespace arcade
