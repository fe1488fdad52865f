#pragma once

#include "graphicals/raster/Raster.hpp"
#include "graphicals/sfml/SfmlVersion.hpp"

#include <SFML/Graphics.hpp>

#include "graphicals/window/Xlib.hpp"

#include <span>

namespace arcade {

/// An SFML window that shows a raster. SFML aborts unless there is an X server with GLX.
class SfmlWindow final : private sf::RenderWindow {
public:
    SfmlWindow(const char* title, sf::Vector2u size);

    /// SFML's X connection. Null if SFML has no GL context.
    [[nodiscard]] Display* getConnection() const { return connection_; }
    [[nodiscard]] ::Window getXWindow() const { return sfml::getNativeHandle(*this); }

    /// `damage` must not be empty, and must cover all of `raster` after its size changed.
    void copyFrom(const Raster& raster, std::span<const PixelRect> damage);

private:
    /// SFML updates its size only from events, which it never receives here.
    [[nodiscard]] sf::Vector2u getSize() const override { return size_; }
    void uploadRect(const Raster& raster, PixelRect rect);
    void drawRect(PixelRect rect);

    sf::Vector2u size_;
    Display* connection_;
    /// glXCopySubBufferMESA, which presents a part of the back buffer. Null with other drivers.
    void (*copySubBuffer_)(Display*, XID, int, int, int, int) = nullptr;
    sf::Texture texture_;
};

} // namespace arcade
