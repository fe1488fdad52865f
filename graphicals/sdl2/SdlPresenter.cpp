#include "graphicals/sdl2/SdlPresenter.hpp"

#include <cstdint>
#include <span>

namespace arcade {
namespace {

constexpr Uint32 rasterFormat = SDL_PIXELFORMAT_RGB888;
constexpr int rasterPixelSize = sizeof(std::uint32_t);

const std::uint32_t* getPixelAddress(const Raster& raster, int x, int y) {
    return raster.getPixels() + y * raster.getWidth() + x;
}

void copyRect(const Raster& raster, PixelRect rect, SDL_Surface& surface) {
    const int pixelSize = surface.format->BytesPerPixel;
    // Row by row: given equal pitches, SDL3 copies whole pitches and overruns the last row.
    for (int y = rect.y; y < rect.getBottom(); ++y) {
        SDL_ConvertPixels(rect.width, 1, rasterFormat, getPixelAddress(raster, rect.x, y),
                          rect.width * rasterPixelSize, surface.format->format,
                          static_cast<char*>(surface.pixels) + y * surface.pitch +
                              rect.x * pixelSize,
                          rect.width * pixelSize);
    }
}

} // namespace

Point SurfacePresenter::getPixelSize() {
    const SDL_Surface* surface = SDL_GetWindowSurface(window_);
    return surface != nullptr ? Point{surface->w, surface->h} : Point{};
}

void SurfacePresenter::present(const Raster& raster, std::span<const PixelRect> damage) {
    SDL_Surface* surface = SDL_GetWindowSurface(window_);
    if (surface == nullptr) {
        return;
    }
    updatedRects_.clear();
    for (const PixelRect damaged : damage) {
        // The surface may already have a size that the raster does not have yet.
        if (const PixelRect rect = damaged.intersect({0, 0, surface->w, surface->h});
            !rect.empty()) {
            copyRect(raster, rect, *surface);
            updatedRects_.push_back({rect.x, rect.y, rect.width, rect.height});
        }
    }
    SDL_UpdateWindowSurfaceRects(window_, updatedRects_.data(),
                                 static_cast<int>(updatedRects_.size()));
}

Point TexturePresenter::getPixelSize() {
    Point size;
    return renderer_ && SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y) == 0 ? size
                                                                                          : Point{};
}

void TexturePresenter::present(const Raster& raster, std::span<const PixelRect> damage) {
    if (const Point size{raster.getWidth(), raster.getHeight()}; size != textureSize_) {
        textureSize_ = size;
        texture_.reset(SDL_CreateTexture(renderer_.get(), rasterFormat, SDL_TEXTUREACCESS_STATIC,
                                         size.x, size.y));
    }
    for (const PixelRect rect : damage) {
        const SDL_Rect area{rect.x, rect.y, rect.width, rect.height};
        SDL_UpdateTexture(texture_.get(), &area, getPixelAddress(raster, rect.x, rect.y),
                          raster.getWidth() * rasterPixelSize);
    }
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
}

} // namespace arcade
