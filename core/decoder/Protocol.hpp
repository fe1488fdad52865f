#pragma once

#include "core/base/Bytes.hpp"

#include <cstddef>
#include <cstdint>

// The interface between the host and arcade-decoder. A file can take control of the decoder, so the
// host validates the whole response.
//
// A request is a sequence of items, each a varint DecodeKind and a string with the data. The
// response has a DecodeResultHeader and its payload for each item, and ends at the first failure.
namespace arcade {

inline constexpr int decoderRequestDescriptor = 3;
inline constexpr int decoderResponseDescriptor = 4;

inline constexpr int decoderTimeoutSeconds = 20;
/// Totals for the items of one request.
inline constexpr std::size_t maxDecodedPixels = 32 * mebibyte;
inline constexpr std::size_t maxDecodedSamples = 64 * mebibyte;
inline constexpr std::uint32_t maxSampleRate = 192000;

enum class DecodeKind : std::uint8_t {
    /// The payload is premultiplied 0xAARRGGBB.
    Image,
    /// WAV or Ogg Vorbis. The payload is mono 16-bit samples.
    Sound,
    /// A note string. The payload is as for Sound.
    Notes,
    /// As the two above, but with no payload.
    SoundHeader,
    NotesHeader,
};

struct DecodeResultHeader {
    /// An image's width and height, or a sound's sample count and sample rate. Both are 0 for a
    /// failure, whose payload is the cause.
    std::uint32_t dimensions[2];
    std::uint32_t payloadSize;
};

} // namespace arcade
