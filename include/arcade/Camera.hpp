#pragma once

#include <arcade/Point.hpp>

namespace arcade {

/// Follows a target smoothly and stays inside the world. All values are in pixels. It is game
/// state, so move it in tick().
class Camera {
public:
    Camera() = default;
    Camera(Point viewSize, Point worldSize) : viewSize_(viewSize), worldSize_(worldSize) {}

    /// Centres the view on `target` at once.
    void moveTo(Point target) { follow(target, 1); }

    /// Moves 1 / `smoothing` of the way to centring the view on `target`. Call it once a tick.
    void follow(Point target, int smoothing = 8) {
        target_ = target;
        position_ = {approach(position_.x, target.x, viewSize_.x, worldSize_.x, smoothing),
                     approach(position_.y, target.y, viewSize_.y, worldSize_.y, smoothing)};
    }

    /// The point of the world at the top left of the view. A world that is smaller than the view is
    /// centred, which makes it negative.
    [[nodiscard]] Point getPosition() const {
        return {position_.x / subpixels, position_.y / subpixels};
    }
    [[nodiscard]] Point getTarget() const { return target_; }

private:
    static constexpr int subpixels = 256;

    static int approach(int position, int target, int view, int world, int smoothing) {
        const int last = world - view, centred = target - view / 2;
        const int goal = last < 0 ? last / 2 : centred < 0 ? 0 : centred > last ? last : centred;
        const int distance = goal * subpixels - position;
        const int stride = smoothing > 1 ? distance / smoothing : distance;
        return position + (stride != 0 ? stride : distance);
    }

    Point viewSize_, worldSize_, target_;
    /// In subpixels.
    Point position_;
};

} // namespace arcade
