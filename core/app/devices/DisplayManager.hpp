#pragma once

#include "core/app/devices/DeviceLoader.hpp"
#include "core/app/devices/DisplayCanvas.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"

#include <arcade/device/Extensions.hpp>
#include <arcade/device/IDisplay.hpp>

#include <optional>
#include <string>
#include <vector>

namespace arcade {

/// The display that is open, and the way to another.
class DisplayManager {
public:
    DisplayManager(ModuleRegistry& registry, DeviceLoader& loader)
        : registry_(registry), loader_(loader) {}
    DisplayManager(const DisplayManager&) = delete;
    DisplayManager& operator=(const DisplayManager&) = delete;
    ~DisplayManager() { close(); }

    /// The terminal over SSH, else `lastUsed`, else the first that opens. Throws if none does.
    void openAny(const std::string& lastUsed);
    /// Throws an Error if it cannot open, after going back to the one before if it can.
    void open(const ModuleInfo& requested, TrustPolicy trust);
    /// Goes to the next one that opens, in that direction. Returns why any were passed over.
    std::string cycle(int step);
    /// After its terminal or server has gone. Throws if no other display opens.
    void replaceLost();
    void close();

    /// Null only after close(), or after an Error.
    [[nodiscard]] IDisplay* get() const { return display_.get(); }
    /// A display must be open. The result is valid until it closes.
    [[nodiscard]] DisplayCanvas getCanvas() const { return {*display_, sceneExtension_}; }
    [[nodiscard]] const ModuleInfo& getModule() const { return module_; }
    /// Grows each time that one opens.
    [[nodiscard]] int getGeneration() const { return generation_; }
    bool isFullScreen() { return refreshWindowState().isFullScreen; }
    void toggleFullScreen();

private:
    void tryOpen(const ModuleInfo& requested, TrustPolicy trust);
    /// Returns why those before the one that opened did not.
    std::string openFirstOf(const std::vector<ModuleInfo>& candidates);
    std::vector<ModuleInfo> others(int step);
    void divertOutput();
    /// Returns the open window's state, or the last one's.
    WindowState& refreshWindowState();

    ModuleRegistry& registry_;
    DeviceLoader& loader_;
    ModuleInfo module_;
    Device<IDisplay> display_{nullptr, nullptr};
    /// Standard output and error, while they are redirected for a terminal display.
    Fd diverted_[2];
    int generation_ = 0;
    /// Null if the open display does not have it.
    const WindowStateExtension* windowExtension_ = nullptr;
    const SceneExtension* sceneExtension_ = nullptr;
    /// Loaded when the first window opens.
    std::optional<WindowState> windowState_;
};

} // namespace arcade
