#pragma once

// Every difference between SFML 2.5 and SFML 3 that the display depends on.

#include <SFML/Graphics.hpp>

#include <memory>
#include <utility>

namespace arcade::sfml {

#if SFML_VERSION_MAJOR >= 3

inline sf::VideoMode makeVideoMode(sf::Vector2u size) {
    return sf::VideoMode(size);
}

inline sf::WindowHandle getNativeHandle(const sf::Window& window) {
    return window.getNativeHandle();
}

[[nodiscard]] inline bool resizeTexture(sf::Texture& texture, sf::Vector2u size) {
    return texture.resize(size);
}

inline void bindInPixelCoordinates(const sf::Texture& texture) {
    sf::Texture::bind(&texture, sf::CoordinateType::Pixels);
}

inline std::unique_ptr<sf::Cursor> createCursor() {
    auto cursor = sf::Cursor::createFromSystem(sf::Cursor::Type::Arrow);
    return cursor ? std::make_unique<sf::Cursor>(std::move(*cursor)) : nullptr;
}

#else

inline sf::VideoMode makeVideoMode(sf::Vector2u size) {
    return {size.x, size.y};
}

inline sf::WindowHandle getNativeHandle(const sf::Window& window) {
    return window.getSystemHandle();
}

[[nodiscard]] inline bool resizeTexture(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

inline void bindInPixelCoordinates(const sf::Texture& texture) {
    sf::Texture::bind(&texture, sf::Texture::Pixels);
}

inline std::unique_ptr<sf::Cursor> createCursor() {
    return std::make_unique<sf::Cursor>();
}

#endif

} // namespace arcade::sfml
