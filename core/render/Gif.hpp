#pragma once

#include "core/render/Palette.hpp"
#include "graphicals/raster/Raster.hpp"

#include <string>

struct GifFileType;

namespace arcade {

/// Makes a looping GIF in which each frame holds only what changed. Throws std::runtime_error.
class GifEncoder {
public:
    GifEncoder(int width, int height);
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;

    /// Appends the last rendered frame of `raster`, which must have the encoder's size, with a
    /// delay of `centiseconds`. Browsers lengthen delays below 2.
    void add(const Raster& raster, int centiseconds);

    /// The file's bytes. Call it once, after at least one add().
    std::string finish();

private:
    struct Closer {
        void operator()(GifFileType* file) const;
    };

    [[nodiscard]] PixelRect findChangedArea(const Raster& raster) const;
    void writePendingFrame();
    void checkStatus(int status) const;

    int width_, height_;
    std::string bytes_;
    std::unique_ptr<GifFileType, Closer> file_;
    std::vector<std::uint32_t> previousPixels_;
    /// The newest frame, buffered until its delay is known.
    IndexedImage pendingImage_;
    PixelRect pendingArea_;
    std::int64_t pendingCentiseconds_ = 0;
};

} // namespace arcade
