#include "core/render/Gif.hpp"

#include <gif_lib.h>

#include <bit>
#include <stdexcept>

namespace arcade {
namespace {

/// The maximum of a GIF's 16-bit size and delay fields.
constexpr int gifLimit = 65535;

[[noreturn]] void throwGifError(const std::string& cause) {
    throw std::runtime_error("cannot encode a GIF: " + cause);
}

int appendBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

} // namespace

void GifEncoder::Closer::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifEncoder::GifEncoder(int width, int height)
    : width_(width), height_(height), file_(EGifOpen(&bytes_, appendBytes, nullptr)) {
    if (width < 1 || height < 1 || width > gifLimit || height > gifLimit) {
        throwGifError("each side must be 1 to 65535 pixels");
    }
    if (!file_) {
        throwGifError("out of memory");
    }
    previousPixels_.assign(static_cast<std::size_t>(width) * height, IndexedImage::transparent);
    EGifSetGifVersion(file_.get(), true);
    checkStatus(EGifPutScreenDesc(file_.get(), width, height, 8, 0, nullptr));

    constexpr GifByteType loopForEver[] = {1, 0, 0};
    checkStatus(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    checkStatus(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
    checkStatus(EGifPutExtensionBlock(file_.get(), sizeof loopForEver, loopForEver));
    checkStatus(EGifPutExtensionTrailer(file_.get()));
}

void GifEncoder::add(const Raster& raster, int centiseconds) {
    if (!file_ || raster.getWidth() != width_ || raster.getHeight() != height_) {
        throwGifError(file_ ? "the frame size differs from the encoder's"
                            : "finish() was already called");
    }
    if (const PixelRect area = findChangedArea(raster); !area.empty()) {
        writePendingFrame();
        std::vector<std::uint32_t> changes;
        changes.reserve(area.width * area.height);
        for (int y = area.y; y < area.getBottom(); ++y) {
            for (int index = y * width_ + area.x; index < y * width_ + area.getRight(); ++index) {
                const std::uint32_t pixel = raster.getPixels()[index];
                changes.push_back(previousPixels_[index] == pixel ? IndexedImage::transparent
                                                                  : pixel);
                previousPixels_[index] = pixel;
            }
        }
        pendingImage_ = indexColors(changes);
        pendingArea_ = area;
    }
    pendingCentiseconds_ += std::max(centiseconds, 0);
}

std::string GifEncoder::finish() {
    if (pendingArea_.empty()) {
        throwGifError(file_ ? "no frame was added" : "finish() was already called");
    }
    writePendingFrame();
    file_.reset();
    return std::move(bytes_);
}

PixelRect GifEncoder::findChangedArea(const Raster& raster) const {
    int left = width_, right = 0, top = height_, bottom = 0;
    for (int y = 0; y < height_; ++y) {
        const std::uint32_t* currentRow = raster.getPixels() + y * width_;
        const std::uint32_t* previousRow = &previousPixels_[y * width_];
        if (std::equal(currentRow, currentRow + width_, previousRow)) {
            continue;
        }
        top = std::min(top, y);
        bottom = y + 1;
        for (int x = 0; x < width_; ++x) {
            if (currentRow[x] != previousRow[x]) {
                left = std::min(left, x);
                right = std::max(right, x + 1);
            }
        }
    }
    return {left, top, right - left, bottom - top};
}

void GifEncoder::writePendingFrame() {
    while (!pendingArea_.empty()) {
        const auto delay = static_cast<int>(std::min<std::int64_t>(pendingCentiseconds_, gifLimit));
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, 0};
        GifByteType extension[4];
        EGifGCBToExtension(&control, extension);
        checkStatus(
            EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension));

        GifColorType colors[256]{};
        std::ranges::transform(pendingImage_.palette, colors, [](std::uint32_t color) {
            return GifColorType{static_cast<GifByteType>(color >> 16),
                                static_cast<GifByteType>(color >> 8),
                                static_cast<GifByteType>(color)};
        });
        const int bits = std::bit_width(pendingImage_.palette.size() - 1);
        const ColorMapObject map{1 << bits, bits, false, colors};
        checkStatus(EGifPutImageDesc(file_.get(), pendingArea_.x, pendingArea_.y,
                                     pendingArea_.width, pendingArea_.height, false, &map));
        checkStatus(EGifPutLine(file_.get(), pendingImage_.indices.data(),
                                pendingArea_.width * pendingArea_.height));

        // A delay above gifLimit continues in frames of one transparent pixel.
        pendingCentiseconds_ -= delay;
        pendingImage_ = {{IndexedImage::transparent, 0}, {0}};
        pendingArea_ = pendingCentiseconds_ > 0 ? PixelRect{0, 0, 1, 1} : PixelRect{};
    }
}

void GifEncoder::checkStatus(int status) const {
    if (status == GIF_ERROR) {
        const char* cause = GifErrorString(file_->Error);
        throwGifError(cause != nullptr ? cause : "unknown error");
    }
}

} // namespace arcade
