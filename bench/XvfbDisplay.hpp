#pragma once

#include "tests/support/XServer.hpp"

#include <span>

namespace arcade::bench {

/// An X server with a window manager, whose framebuffer is read directly and whose keys are
/// pressed through XTest.
class XvfbDisplay {
public:
    explicit XvfbDisplay(Point size = {1280, 800});
    ~XvfbDisplay();

    [[nodiscard]] const rig::XServer& server() const { return server_; }
    /// Keys have X's names: "Up", "F6".
    void setKey(const char* key, bool down) const;
    void tapKey(const char* key) const;

    /// Whether most of the left half of the flip game is red, or any of it is, or green.
    [[nodiscard]] bool showsRed() const { return countDominantSamples(16) > 60; }
    [[nodiscard]] bool showsNoRed() const { return countDominantSamples(16) == 0; }
    [[nodiscard]] bool showsNoGreen() const { return countDominantSamples(8) == 0; }
    /// Frames a second drawn to the window while `workload` runs, counted from XDamage events.
    [[nodiscard]] double measureFrameRate(const std::function<void()>& workload) const;

private:
    struct Connection;

    /// Counts the samples in which the channel at bit `shift` exceeds the other two combined.
    [[nodiscard]] int countDominantSamples(int shift) const;

    Point size_;
    rig::TempHome directory_;
    rig::XServer server_;
    std::unique_ptr<Connection> connection_;
    std::span<char> mapping_;
    const volatile std::uint32_t* pixels_;
};

} // namespace arcade::bench
