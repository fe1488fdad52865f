#include "core/engine/recording/Playback.hpp"
#include "core/model/DecodedFrame.hpp"

#include <gmock/gmock.h>

namespace arcade {
namespace {

/// An empty board whose score changes on every third tick.
std::string makeFrame(Tick tick, int branch = 0) {
    std::string frame;
    const GameStatus status{static_cast<int>(tick / 3) + 1000 * branch};
    const abi::FrameHead head;
    writeBytes(frame, &status);
    writeBytes(frame, &head);
    return frame;
}

void appendTicks(Recording& recording, Tick from, Tick to, int branch = 0) {
    for (Tick tick = from; tick <= to; ++tick) {
        recording.addFrame(tick, makeFrame(tick, branch));
        if (tick == 0 || recording.needsFlush()) {
            recording.flush();
        }
        if (tick % 7 == 0 && tick < to) {
            recording.addInput({.tick = tick, .value = branch});
        }
    }
    recording.flush();
}

ChunkFile makeChunkFile(std::string_view bytes) {
    Fd file = createMemfd("test");
    writeAll(file.get(), bytes, "test");
    return {std::move(file), "test"};
}

class Recordings : public testing::Test {
protected:
    /// Past the second key frame.
    static constexpr Tick length = 665;

    Recordings() {
        RecordingHeader header{
            .stem = "stem", .hash = "hash", .seed = UINT64_MAX, .choices = {{"a", "b"}}};
        encodeGameInfo(header.game.encoded, {}, nullptr, nullptr);
        header.save = std::string("\0save", 5);
        const Fd file = createMemfd("test");
        Recording recording({file.duplicate(), "test"}, header);
        appendTicks(recording, 0, length);
        bytes = readAt(file, 0, getFileSize(file));
    }

    static std::string getOpenError(ChunkFile file) {
        try {
            const Recording recording(std::move(file));
            return {};
        } catch (const Error& error) {
            return error.what();
        }
    }

    std::string bytes;
};

TEST_F(Recordings, RoundTripTheHeaderAndFramesInAnyOrder) {
    const Recording recording(makeChunkFile(bytes));
    EXPECT_EQ(recording.getHeader().seed, UINT64_MAX);
    EXPECT_EQ(recording.getHeader().save, std::string("\0save", 5));
    EXPECT_EQ(recording.getHeader().choices, (OptionValues{{"a", "b"}}));
    EXPECT_EQ(recording.getLength(), length);
    EXPECT_EQ(recording.getInputs().size(), length / 7);
    Playback playback(recording);
    for (Tick index = 0; index <= length; index += 5) {
        const Tick tick = index * 271 % (length + 1);
        ASSERT_EQ(playback.getFrame(tick), makeFrame(tick)) << tick;
    }
}

TEST_F(Recordings, CanBeExtendedAfterTruncationAtAnyTick) {
    for (Tick truncationTick = 0; truncationTick <= length; ++truncationTick) {
        const Fd file = createMemfd("test");
        writeAll(file.get(), bytes, "test");
        Recording written(ChunkFile(file.duplicate(), "test"));
        written.truncate(truncationTick);
        appendTicks(written, truncationTick, truncationTick + 8, 1);

        const Recording read(ChunkFile(file.duplicate(), "test"));
        ASSERT_EQ(read.getLength(), truncationTick + 8);
        ASSERT_TRUE(read.getInputs() == written.getInputs()) << truncationTick;
        ASSERT_EQ(std::ranges::count(read.getInputs(), 0, &TimedInput::value),
                  (truncationTick + 6) / 7);
        for (const Recording* recording : {&read, &std::as_const(written)}) {
            Playback playback(*recording);
            for (Tick tick = truncationTick - std::min(truncationTick, 2U);
                 tick <= read.getLength(); ++tick) {
                ASSERT_EQ(playback.getFrame(tick), makeFrame(tick, tick >= truncationTick ? 1 : 0))
                    << truncationTick;
            }
        }
    }
}

TEST_F(Recordings, TruncatedAtAnyBytePlayUpToTheLastCompleteSecond) {
    std::vector<Tick> lengths;
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        if (lengths.empty() && !getOpenError(makeChunkFile(bytes.substr(0, size))).empty()) {
            continue;
        }
        const Recording recording(makeChunkFile(bytes.substr(0, size)));
        if (lengths.empty() || lengths.back() != recording.getLength()) {
            lengths.push_back(recording.getLength());
            ASSERT_EQ(Playback(recording).getFrame(lengths.back()), makeFrame(lengths.back()));
        }
    }
    EXPECT_THAT(lengths,
                testing::ElementsAre(0, 60, 120, 180, 240, 300, 360, 420, 480, 540, 600, 660));
}

TEST_F(Recordings, CorruptAtAnyByteAreRejectedByNameOrLoseOnlyTheLastChunk) {
    const Recording intact(makeChunkFile(bytes));
    std::size_t lastChunk = 0;
    for (std::size_t offset = ChunkFile::firstChunk; offset < bytes.size();
         intact.getFile().read(offset)) {
        lastChunk = offset;
    }
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        std::string corrupt = bytes;
        corrupt[index] = static_cast<char>(~corrupt[index]);
        if (index < lastChunk) {
            ASSERT_THAT(getOpenError(makeChunkFile(corrupt)), testing::StartsWith("test: "))
                << index;
        } else {
            ASSERT_EQ(Recording(makeChunkFile(corrupt)).getLength(), 660U) << index;
        }
    }
}

TEST_F(Recordings, WithANewerFormatVersionAreRejected) {
    bytes[8] = 2;
    EXPECT_EQ(getOpenError(makeChunkFile(bytes)),
              "test: the recording has format version 2, newer than this release's 1");
}

TEST_F(Recordings, OverTheSizeLimitAreRejected) {
    Fd file = createMemfd("test");
    writeAll(file.get(), bytes, "test");
    ASSERT_EQ(ftruncate(file.get(), ChunkFile::maxFileBytes + 1), 0);
    EXPECT_EQ(getOpenError({std::move(file), "test"}), "test: larger than the limit of 1024 MiB");
}

} // namespace
} // namespace arcade
