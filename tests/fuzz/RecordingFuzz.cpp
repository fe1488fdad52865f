// Reads, plays and truncates recordings. Random bytes would never pass a checksum, so the input is
// wrapped in valid chunks, after a valid prefix if bit 0 is set. The remainder is appended raw.

#include "core/engine/media/MediaLoader.hpp"
#include "core/engine/recording/Playback.hpp"
#include "core/model/DecodedFrame.hpp"

namespace arcade {

/// Decoding happens in another process, which is not under test here.
void loadMedia(GameInfo& /*game*/, const AssetFiles& /*files*/) {}

namespace {

void writeValidPrefix(const Fd& file) {
    RecordingHeader header;
    encodeGameInfo(header.game.encoded, {}, nullptr, nullptr);
    Recording recording({file.duplicate(), "fuzz"}, header);
    recording.addFrame(0, std::string(sizeof(GameStatus) + sizeof(abi::FrameHead), '\0'));
    recording.flush();
}

void readRecording(ByteReader input) {
    const Fd file = createMemfd("fuzz");
    const auto flags = static_cast<unsigned char>(input.readBytes(1)[0]);
    if ((flags & 1U) != 0) {
        writeValidPrefix(file);
    }
    ChunkFile chunks(file.duplicate(), "fuzz");
    for (unsigned remaining = flags >> 1U & 3U; remaining > 0; --remaining) {
        chunks.append(input.readString());
    }
    writeAll(file.get(), input.getRemaining(), "fuzz");

    Recording recording(ChunkFile(file.duplicate(), "fuzz"));
    const Tick middle = recording.getLength() / 2;
    DecodedFrame decoded;
    Playback playback(recording);
    for (const Tick tick : {Tick{0}, middle, recording.getLength(), middle}) {
        decoded.unpack(playback.getFrame(tick), recording.getHeader().game);
    }
    recording.truncate(middle);
    recording.flush();
}

} // namespace
} // namespace arcade

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        arcade::readRecording(arcade::ByteReader({reinterpret_cast<const char*>(data), size}));
    } catch (const arcade::Error&) {
        // Most inputs are invalid, so an Error is expected.
    }
    return 0;
}
