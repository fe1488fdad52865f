#pragma once

#include "core/app/AppContext.hpp"

namespace arcade {

/// A task that runs on every main loop iteration, such as rebuilding a game.
class MainLoopExtension {
public:
    virtual ~MainLoopExtension() = default;

    /// Called on each iteration, and may open or close screens. Returns true if a redraw is needed.
    virtual bool update(const Poller& poller) = 0;
    virtual void registerPollSources(Poller& poller) const = 0;
    /// The bottom rows that draw() covers on a canvas of `size`.
    [[nodiscard]] virtual int countFooterRows(Point size) const = 0;
    /// Draws over the active screen.
    virtual void draw(ICanvas& canvas) = 0;
};

/// Each iteration dispatches device events, updates and draws the screens, then blocks in one
/// Poller::wait().
class MainLoop {
public:
    /// Opens the display. Throws an Error if it cannot.
    explicit MainLoop(AppContext& context, MainLoopExtension* extension = nullptr);

    /// Runs until no screen is open. The current session's score is stored even if it throws.
    void run();

private:
    void runLoop();
    void handleSignals();
    void handleEvents();
    void handleDeviceEvent(const DeviceEvent& event);
    void dispatchInputEvents();
    bool runHostCommand(Command command);
    void handleDisplayChange();
    void update();
    void draw();
    void applyScreenActivity();
    void wait();
    void suspend(bool wholeProcessGroup);
    void saveScreenshot();
    void shutDown();
    [[nodiscard]] bool isDisplayLargeEnough() const;

    AppContext& context_;
    MainLoopExtension* extension_;
    Poller poller_;
    std::vector<std::string> deferredErrors_;
    int displayGeneration_ = 0;
    Screen::Activity activity_ = Screen::Activity::Idle;
    bool needsRedraw_ = true, hasDrawn_ = false, hasCheckedSettings_ = false;
};

} // namespace arcade
