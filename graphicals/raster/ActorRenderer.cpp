#include "graphicals/raster/ActorRenderer.hpp"

#include "graphicals/raster/SdfPainter.hpp"

#include <arcade/Color.hpp>
#include <arcade/Point.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <numbers>

namespace arcade {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float snakeRadius = 0.76F;

/// A disc minus a wedge that opens by `angle` radians on each side of the x axis, from `apexX`.
void paintNotchedDisc(const SdfPainter& painter, std::uint32_t color, float angle, float apexX) {
    const float sine = std::sin(angle);
    const float cosine = std::cos(angle);
    painter.fill(color, [=](float x, float y) {
        const float body = shape::sdCircle(x, y, 0.92F);
        return angle > 0 ? std::max(body, (x - apexX) * sine - std::abs(y) * cosine) : body;
    });
}

void paintSparks(const SdfPainter& painter, std::uint32_t color, float ringRadius) {
    painter.fill(color, [=](float x, float y) {
        const float angle = std::remainder(std::atan2(y, x), pi / 4);
        const float radius = shape::getLength(x, y);
        return shape::sdRoundedBox(radius * std::cos(angle) - ringRadius, radius * std::sin(angle),
                                   0.18F, 0.08F, 0.08F);
    });
}

void paintGhostEyes(const SdfPainter& painter, Point gaze) {
    const auto paintEyePair = [&](Color color, float gazeOffset, float radiusX, float radiusY) {
        painter.fill(rgb(color), [=](float x, float y) {
            return shape::sdEllipse(std::abs(x - gaze.x * gazeOffset) - 0.37F,
                                    y + 0.17F - gaze.y * gazeOffset, radiusX, radiusY);
        });
    };
    paintEyePair(Color::White, 0.09F, 0.27F, 0.34F);
    paintEyePair(Color::Navy, 0.22F, 0.16F, 0.18F);
}

void paintFrightenedFace(const SdfPainter& painter, Color color) {
    painter.fill(rgb(color), [](float x, float y) {
        const float zigzag = std::abs(std::remainder(x, 0.44F)) - 0.11F;
        const float mouth = std::abs(y - 0.33F - zigzag * 0.8F) * 0.8F - 0.06F;
        return std::min(shape::sdCircle(std::abs(x) - 0.3F, y + 0.2F, 0.16F),
                        std::max(mouth, std::abs(x) - 0.6F));
    });
}

/// Fills a snake segment, with the darker outline that all segments share.
template <class Distance>
void paintSkin(const SdfPainter& painter, Color color, Distance distance) {
    painter.fill(lerpColor(rgb(color), rgb(Color::Black), 35), distance);
    painter.fill(rgb(color), [&](float x, float y) { return distance(x, y) + 0.14F; });
}

std::uint32_t getMarkColor(Color skin) {
    return lerpColor(rgb(skin), rgb(Color::White), 35);
}

float sdDiamond(float x, float y) {
    return (std::abs(x) + std::abs(y) - 0.36F) * 0.7F;
}

/// The distance from (`x`, `y`) to the centre line that connects the sides of a body cell.
float getSpineDistance(Look look, float x, float y) {
    Point axisSum;
    float minDistance = 2;
    for (const Direction side : directions) {
        if (look.facing(side) == look) {
            const Point axis = step(side);
            const float projection = std::max(x * axis.x + y * axis.y, 0.0F);
            minDistance = std::min(
                minDistance, shape::getLength(x - projection * axis.x, y - projection * axis.y));
            axisSum = axisSum + axis;
        }
    }
    const bool isCorner = axisSum.x != 0 && axisSum.y != 0;
    return isCorner ? std::abs(shape::sdCircle(x - axisSum.x, y - axisSum.y, 1)) : minDistance;
}

/// The pixel of `image`, rotated to `facing`, at the normalized coordinates `x` and `y` (0 to 1).
std::uint8_t sampleImage(const TileImage& image, Direction facing, float x, float y) {
    const auto getPixel = [&](float u, float v) {
        return image.pixels[static_cast<int>(v * image.height)][static_cast<int>(u * image.width)];
    };
    switch (facing) {
    case Direction::UP: return getPixel(1 - y, x);
    case Direction::DOWN: return getPixel(y, 1 - x);
    case Direction::LEFT: return getPixel(1 - x, y); // Mirrored, so that it stays upright.
    default: return getPixel(x, y);
    }
}

} // namespace

void paintPacman(Bitmap& bitmap, Look look) {
    constexpr int firstSparkPhase = 14;
    const int phase = look.phase();
    const std::uint32_t color = rgb(look.color);
    if (phase < pacmanDying) {
        paintNotchedDisc(SdfPainter(bitmap, look.direction()), color, (pacmanShut - phase) * 0.26F,
                         -0.25F);
    } else if (phase < firstSparkPhase) {
        const float angle = pi * (phase - pacmanDying + 1.5F) / (firstSparkPhase - pacmanDying + 1);
        paintNotchedDisc(SdfPainter(bitmap, Direction::UP), color, angle, 0);
    } else {
        paintSparks(SdfPainter(bitmap), color, phase == firstSparkPhase ? 0.45F : 0.76F);
    }
}

void paintGhost(Bitmap& bitmap, Look look) {
    const SdfPainter painter(bitmap);
    if (look.phase() < ghostEyes) {
        const float hemSign = look.phase() % 2 == 0 ? 1 : -1;
        const float halfWidth = painter.snapToPixel(0.88F);
        painter.fill(rgb(look.color), [=](float x, float y) {
            const float hem = 0.76F + hemSign * 0.15F * std::cos(x / halfWidth * 3 * pi);
            return std::max(shape::sdCircle(x, std::min(y + 0.04F, 0.0F), halfWidth),
                            (y - hem) * 0.7F);
        });
    }
    if (look.phase() >= ghostFrightened && look.phase() < ghostEyes) {
        paintFrightenedFace(painter, look.color == Color::White ? Color::Red : Color::Peach);
    } else {
        paintGhostEyes(painter, step(look.direction()));
    }
}

void paintSnakeHead(Bitmap& bitmap, Look look) {
    const bool hasNeck = look.sides() != 0;
    const SdfPainter painter(bitmap, hasNeck ? look.direction() : Direction::DOWN,
                             SdfPainter::Aspect::Stretch);
    const float radius = painter.snapToPixel(snakeRadius);
    painter.fill(rgb(Color::Red), [](float x, float y) {
        const float fork = std::max(x - 0.84F, 0.0F);
        return std::max(std::abs(std::abs(y) - fork) - 0.07F, std::abs(x - 0.7F) - 0.3F);
    });
    if (hasNeck) {
        // The default head colour is lighter than the default body colour, which the neck uses.
        const Color skin = look.color == Color::Lime ? Color::Green : look.color;
        paintSkin(painter, skin,
                  [=](float x, float y) { return std::max(std::abs(y) - radius, x); });
        painter.fill(getMarkColor(skin), [](float x, float y) { return sdDiamond(x + 1, y); });
    }
    paintSkin(painter, look.color, [](float x, float y) {
        return shape::sdRoundedBox(x + 0.04F, y, 0.82F, 0.9F, 0.76F);
    });
    painter.fill(rgb(Color::White),
                 [](float x, float y) { return shape::sdCircle(x, std::abs(y) - 0.4F, 0.29F); });
    painter.fill(rgb(Color::Black), [](float x, float y) {
        return shape::sdCircle(x - 0.09F, std::abs(y) - 0.38F, 0.17F);
    });
}

void paintSnakeBody(Bitmap& bitmap, Look look) {
    const int sideCount = std::popcount(static_cast<unsigned>(look.sides()));
    const SdfPainter painter(bitmap, sideCount == 1 ? look.direction() : Direction::RIGHT,
                             SdfPainter::Aspect::Stretch);
    const float radius = painter.snapToPixel(snakeRadius);
    paintSkin(painter, look.color, [=](float x, float y) {
        if (sideCount == 0) {
            return shape::sdRoundedBox(x, y, 0.88F, 0.88F, 0.45F);
        }
        if (sideCount == 1) {
            const float taper = (1 - std::max(x, -0.6F)) / 1.6F;
            return shape::sdCircle(std::min(x + 0.6F, 0.0F), y,
                                   radius * (1 - 0.65F * taper * taper));
        }
        return getSpineDistance(look, x, y) - radius;
    });
    // A diamond is centred on each joint, so each of the two cells draws half of it.
    const SdfPainter unrotatedPainter(bitmap, Direction::RIGHT, SdfPainter::Aspect::Stretch);
    unrotatedPainter.fill(getMarkColor(look.color), [=](float x, float y) {
        float minDistance = sideCount == 0 ? sdDiamond(x, y) : 1;
        for (const Direction side : directions) {
            if (look.facing(side) == look) {
                minDistance = std::min(minDistance, sdDiamond(x - step(side).x, y - step(side).y));
            }
        }
        return minDistance;
    });
}

void paintImage(Bitmap& bitmap, Look look, const TileImage& image) {
    // 4x4 supersampling gives the image's pixels a uniform size at non-integer scales.
    constexpr int samplesPerAxis = 4;
    const auto sampleColor = [&](int x, int y) -> std::uint32_t {
        const std::uint8_t value =
            sampleImage(image, look.direction(), (x + 0.5F) / (bitmap.width * samplesPerAxis),
                        (y + 0.5F) / (bitmap.height * samplesPerAxis));
        const Color color = value == TileImage::ink ? look.color : static_cast<Color>(value);
        return value == TileImage::clear ? 0 : alphaMask | rgb(color);
    };
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            std::uint32_t redBlue = 0;
            std::uint32_t alphaGreen = 0;
            for (int index = 0; index < samplesPerAxis * samplesPerAxis; ++index) {
                const std::uint32_t pixel =
                    sampleColor(x * samplesPerAxis + index % samplesPerAxis,
                                y * samplesPerAxis + index / samplesPerAxis);
                redBlue += pixel & 0xff00ff;
                alphaGreen += pixel >> 8 & 0xff00ff;
            }
            bitmap.pixels[y * bitmap.width + x] =
                (redBlue >> 4 & 0xff00ff) | (alphaGreen << 4 & 0xff00ff00);
        }
    }
}

} // namespace arcade
