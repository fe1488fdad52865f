#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

// Each function throws an Error with the cause if its input is invalid or past a limit.
namespace arcade {

struct RawImage {
    std::uint32_t width, height;
    /// Premultiplied 0xAARRGGBB, in sRGB.
    std::vector<std::uint32_t> pixels;
};

struct RawSound {
    std::uint32_t sampleCount, sampleRate;
    /// Mono. Empty if only the header was requested.
    std::vector<std::int16_t> samples;
};

enum class SoundPart { HeaderOnly, Samples };

RawImage decodePng(std::string_view bytes, std::size_t maxPixelCount);
/// Decodes WAV or Ogg Vorbis, and mixes its channels.
RawSound decodeSound(std::string_view bytes, std::size_t maxSampleCount, SoundPart part);
/// Synthesises a note string, whose syntax is in docs/media.md.
RawSound synthesizeNotes(std::string_view notes, std::size_t maxSampleCount, SoundPart part);

} // namespace arcade
