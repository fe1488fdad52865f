#include "graphicals/sfml/SfmlWindow.hpp"

#include <GL/glx.h>

#include <cstddef>
#include <cstring>
#include <span>

namespace arcade {

SfmlWindow::SfmlWindow(const char* title, sf::Vector2u size)
    : sf::RenderWindow(sfml::makeVideoMode(size), title), connection_(glXGetCurrentDisplay()) {
    const char* extensions =
        connection_ == nullptr ? nullptr
                               : glXQueryExtensionsString(connection_, XDefaultScreen(connection_));
    if (extensions != nullptr && std::strstr(extensions, "GLX_MESA_copy_sub_buffer") != nullptr) {
        copySubBuffer_ = reinterpret_cast<decltype(copySubBuffer_)>(
            sf::Context::getFunction("glXCopySubBufferMESA"));
    }
}

void SfmlWindow::copyFrom(const Raster& raster, std::span<const PixelRect> damage) {
    const PixelRect bounds{0, 0, raster.getWidth(), raster.getHeight()};
    if (const sf::Vector2u size(bounds.width, bounds.height); size != size_) {
        if (!sfml::resizeTexture(texture_, size)) {
            return;
        }
        if (size_.x != 0 || size != sf::RenderWindow::getSize()) {
            // Mesa resizes its back buffer only after a swap.
            clear();
            display();
        }
        size_ = size;
        setView(sf::View(sf::FloatRect({0, 0}, sf::Vector2f(size))));
    }
    for (const PixelRect rect : damage) {
        uploadRect(raster, rect);
    }
    if (copySubBuffer_ == nullptr) {
        drawRect(bounds);
        display();
        return;
    }
    // With software GL, a full frame costs many times more than its damage.
    PixelRect damageBounds = damage.front();
    for (const PixelRect rect : damage) {
        drawRect(rect);
        damageBounds = damageBounds.unite(rect);
    }
    constexpr std::size_t maxRoundTrips = 16;
    if (damage.size() > maxRoundTrips) {
        damage = {&damageBounds, 1};
    }
    for (const PixelRect rect : damage) {
        copySubBuffer_(connection_, glXGetCurrentDrawable(), rect.x,
                       bounds.height - rect.getBottom(), rect.width, rect.height);
    }
}

void SfmlWindow::uploadRect(const Raster& raster, PixelRect rect) {
    // As draw() binds it, because SFML caches that state.
    sfml::bindInPixelCoordinates(texture_);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, raster.getWidth());
    glTexSubImage2D(GL_TEXTURE_2D, 0, rect.x, rect.y, rect.width, rect.height, GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV,
                    raster.getPixels() + rect.y * raster.getWidth() + rect.x);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void SfmlWindow::drawRect(PixelRect rect) {
    sf::Sprite sprite(texture_, sf::IntRect({rect.x, rect.y}, {rect.width, rect.height}));
    sprite.setPosition(sf::Vector2f(sf::Vector2i(rect.x, rect.y)));
    draw(sprite, sf::BlendNone);
}

} // namespace arcade
