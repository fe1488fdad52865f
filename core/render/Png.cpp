#include "core/render/Png.hpp"

#include <png.h>

#include <stdexcept>
#include <vector>

namespace arcade {

std::string encodePng(const Raster& raster) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = raster.getWidth();
    image.height = raster.getHeight();
    image.format = PNG_FORMAT_RGB;

    std::vector<png_byte> channels;
    channels.reserve(PNG_IMAGE_SIZE(image));
    for (const std::uint32_t pixel : std::span(raster.getPixels(), image.width * image.height)) {
        for (const int shift : {16, 8, 0}) {
            channels.push_back(static_cast<png_byte>(pixel >> shift));
        }
    }

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, channels.data(), 0, nullptr) ==
        0) {
        throw std::runtime_error(std::string("cannot encode a PNG: ") + image.message);
    }
    bytes.resize(size);
    return bytes;
}

} // namespace arcade
