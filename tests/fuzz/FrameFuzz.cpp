// Fuzzes the host's decoding of a runner's output: messages, game info, deltas and frames.

#include "core/base/Text.hpp"
#include "core/model/DecodedFrame.hpp"
#include "core/model/Delta.hpp"
#include "core/runner/Protocol.hpp"

#include <algorithm>

namespace arcade {
namespace {

void expectPrintable(const std::string& text) {
    if (sanitizeText(text) != text) {
        std::abort();
    }
}

GameInfo parseGameInfo(std::string_view bytes) {
    try {
        return {bytes, "stem"};
    } catch (const Error&) {
        return {};
    }
}

void checkFrame(std::string_view frame, const GameInfo& game) {
    DecodedFrame decoded;
    decoded.unpack(frame, game);
    expectPrintable(decoded.head.message);
    std::ranges::for_each(decoded.formatRows(game), expectPrintable);
    for (const Label& label : decoded.labels) {
        expectPrintable(label.text);
    }
    for (const Field& field : decoded.fields) {
        expectPrintable(field.name);
        expectPrintable(field.value);
    }
}

/// Random bytes seldom have a valid frame size, so this builds a frame and fills it from `reader`.
std::string makeSizedFrame(ByteReader& reader) {
    static abi::FrameData data;
    std::uint8_t counts[6];
    reader.readInto(counts, std::size(counts));
    data.head = {counts[0] % 6,  counts[1] % 6,  counts[2] % 3U,
                 counts[3] % 3U, counts[4] % 3U, counts[5] % 3U};
    std::string frame;
    packFrame(frame, {}, data);
    const std::string_view fillBytes = reader.readString();
    for (std::size_t index = sizeof(GameStatus) + offsetof(abi::FrameHead, focusX);
         index < frame.size() && !fillBytes.empty(); ++index) {
        frame[index] = fillBytes[index % fillBytes.size()];
    }
    return frame;
}

void decodeFrames(std::string_view bytes) {
    ByteReader reader(bytes);
    const GameInfo game = parseGameInfo(reader.readString());
    for (const std::string& text :
         {game.id, game.title, game.help, formatOptions(game.applyDefaults({}))}) {
        expectPrintable(text);
    }
    static_cast<void>(game.makeSetup(0, {}));
    std::string frame = makeSizedFrame(reader);
    checkFrame(frame, game);
    while (!reader.empty()) {
        applyDelta(frame, reader.readString());
        checkFrame(frame, game);
    }
}

void decodeMessages(std::string_view bytes) {
    MessageDecoder decoder(64);
    for (const std::string_view part :
         {bytes.substr(0, bytes.size() / 2), bytes.substr(bytes.size() / 2)}) {
        decoder.append(part);
        while (const std::optional<Message> message = decoder.decodeNext()) {
            parseGameInfo(message->body);
        }
    }
}

} // namespace
} // namespace arcade

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const auto decode : {arcade::decodeFrames, arcade::decodeMessages}) {
        try {
            decode({reinterpret_cast<const char*>(data), size});
        } catch (const arcade::Error&) {
            // Most inputs are invalid, so an Error is expected.
        }
    }
    return 0;
}
