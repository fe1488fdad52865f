#pragma once

#include "graphicals/raster/Raster.hpp"

#include <SDL.h>

#include <memory>
#include <span>
#include <vector>

namespace arcade {

/// Copies a raster to an SDL window, which must outlive it.
class SdlPresenter {
public:
    virtual ~SdlPresenter() = default;

    /// The size to draw at, which on a scaled output exceeds the window's. Zero after an error.
    [[nodiscard]] virtual Point getPixelSize() = 0;
    /// `damage` must cover all of `raster` after its size changed.
    virtual void present(const Raster& raster, std::span<const PixelRect> damage) = 0;
};

/// For X11, where the window surface is shared memory: it needs no GL and takes partial updates.
class SurfacePresenter final : public SdlPresenter {
public:
    explicit SurfacePresenter(SDL_Window* window) : window_(window) {}

    [[nodiscard]] Point getPixelSize() override;
    void present(const Raster& raster, std::span<const PixelRect> damage) override;

private:
    SDL_Window* window_;
    std::vector<SDL_Rect> updatedRects_;
};

/// For other drivers, where SDL 2.26's window surface ignores the output's scale.
class TexturePresenter final : public SdlPresenter {
public:
    explicit TexturePresenter(SDL_Window* window)
        : renderer_(SDL_CreateRenderer(window, -1, 0), SDL_DestroyRenderer) {}

    [[nodiscard]] Point getPixelSize() override;
    void present(const Raster& raster, std::span<const PixelRect> damage) override;

private:
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
    std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> texture_{nullptr, SDL_DestroyTexture};
    Point textureSize_;
};

} // namespace arcade
