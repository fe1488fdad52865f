#include "core/base/Error.hpp"
#include "core/decoder/Decoders.hpp"
#include "core/decoder/Protocol.hpp"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>
#include <numeric>

namespace arcade {
namespace {

/// Lets libsndfile read from memory.
struct MemoryStream {
    std::string_view bytes;
    sf_count_t offset = 0;

    static MemoryStream& toStream(void* self) { return *static_cast<MemoryStream*>(self); }
    static sf_count_t getSize(void* self) { return std::ssize(toStream(self).bytes); }
    static sf_count_t getOffset(void* self) { return toStream(self).offset; }
    static sf_count_t seek(sf_count_t distance, int origin, void* self) {
        const sf_count_t base = origin == SEEK_SET   ? 0
                                : origin == SEEK_CUR ? getOffset(self)
                                                     : getSize(self);
        return toStream(self).offset = std::clamp<sf_count_t>(base + distance, 0, getSize(self));
    }
    static sf_count_t read(void* destination, sf_count_t count, void* self) {
        MemoryStream& stream = toStream(self);
        const auto copied = static_cast<sf_count_t>(
            stream.bytes.copy(static_cast<char*>(destination), count, stream.offset));
        stream.offset += copied;
        return copied;
    }
};

} // namespace

RawSound decodeSound(std::string_view bytes, std::size_t maxSampleCount, SoundPart part) {
    // libsndfile reads many other formats, which a game must not come to depend on.
    if (!bytes.starts_with("RIFF") &&
        !(bytes.starts_with("OggS") && bytes.substr(0, 64).contains("\1vorbis"))) {
        throwError("not a WAV or Ogg Vorbis file");
    }
    MemoryStream stream{bytes};
    SF_VIRTUAL_IO callbacks{MemoryStream::getSize, MemoryStream::seek, MemoryStream::read, nullptr,
                            MemoryStream::getOffset};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(
        sf_open_virtual(&callbacks, SFM_READ, &info, &stream), sf_close);
    if (!file) {
        throwError("not a valid sound file: {}", sf_strerror(nullptr));
    }
    if (info.frames <= 0 || info.frames == SF_COUNT_MAX) {
        throwError("the sound is empty or truncated");
    }
    if (static_cast<std::size_t>(info.frames) > maxSampleCount) {
        throwError("the sounds are past the limit of {} samples in total", maxDecodedSamples);
    }
    if (static_cast<std::uint32_t>(info.samplerate) > maxSampleRate) {
        throwError("the sample rate is {} Hz, past the limit of {}", info.samplerate,
                   maxSampleRate);
    }
    RawSound sound{static_cast<std::uint32_t>(info.frames),
                   static_cast<std::uint32_t>(info.samplerate)};
    if (part == SoundPart::HeaderOnly) {
        return sound;
    }
    constexpr sf_count_t blockFrames = 4096;
    std::vector<float> block(blockFrames * info.channels);
    sound.samples.reserve(sound.sampleCount);
    while (sound.samples.size() < sound.sampleCount) {
        const sf_count_t count =
            sf_readf_float(file.get(), block.data(),
                           std::min(blockFrames, info.frames - std::ssize(sound.samples)));
        if (count <= 0) {
            throwError("the sound is corrupt after {} of {} samples", sound.samples.size(),
                       sound.sampleCount);
        }
        for (sf_count_t frame = 0; frame < count; ++frame) {
            const float* first = &block[frame * info.channels];
            const float mean = std::accumulate(first, first + info.channels, 0.0F) / info.channels;
            sound.samples.push_back(
                static_cast<std::int16_t>(std::fmin(std::fmax(mean, -1.0F), 1.0F) * 32767));
        }
    }
    return sound;
}

} // namespace arcade
