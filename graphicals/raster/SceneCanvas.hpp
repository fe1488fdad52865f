#pragma once

#include <arcade/abi/Media.hpp>
#include <arcade/device/IDisplay.hpp>

namespace arcade {

/// A canvas that can also draw scenes. It is internal: a display module exports a SceneExtension.
class ISceneCanvas : public ICanvas {
public:
    /// As SceneExtension::drawScene.
    virtual Placement drawScene(Rect area, const abi::SceneView& scene) = 0;
};

} // namespace arcade
