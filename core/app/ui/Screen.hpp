#pragma once

#include "core/app/input/InputMapper.hpp"
#include "core/engine/modules/ModuleInfo.hpp"
#include "core/render/Drawing.hpp"

#include <arcade/device/IDisplay.hpp>

#include <optional>

namespace arcade {

/// A full-canvas UI view. It draws through ICanvas, so it is independent of the display.
class Screen {
public:
    /// Every screen is laid out for at least this many characters.
    static constexpr Point minSize = minCanvasSize;

    enum class Activity {
        /// A menu or a paused game. Entering this state stops the tones.
        Idle,
        /// A game or a replay advances. With a gamepad in use, the screen saver stays off.
        Running,
        /// It has ended or is being stepped, and its last tones play to their end.
        Stopped,
    };

    virtual ~Screen() = default;

    virtual void draw(ICanvas& canvas) = 0;
    virtual void handleEvent(const InputEvent& event) = 0;
    /// True if the event changes nothing that is drawn until update() says so.
    [[nodiscard]] virtual bool forwardsEventToGame(const InputEvent& /*event*/) const {
        return false;
    }
    /// False until the screen has its first frame. The main loop defers its startup work until
    /// then.
    [[nodiscard]] virtual bool isReady() const { return true; }
    [[nodiscard]] virtual Activity getActivity() const { return Activity::Idle; }
    /// Called before each event is dispatched.
    [[nodiscard]] virtual InputMode getInputMode() = 0;

    /// Called on each main loop iteration, for inactive screens too. Returns true if a redraw is
    /// needed.
    virtual bool update() { return false; }
    virtual void registerPollSources(Poller& /*poller*/) const {}

    /// Where short notifications go, as of the last draw(), on a screen that shows a board.
    [[nodiscard]] virtual std::optional<Rect> getSidebarArea() const { return std::nullopt; }
    /// The bottom rows that the host draws over. A screen keeps its board out of them.
    void setFooterRowCount(int count) { footerRowCount_ = count; }
    [[nodiscard]] int getFooterRowCount() const { return footerRowCount_; }

    /// Called when the screen loses visibility or input focus.
    virtual void interrupt() {}
    virtual void onDisplayChanged() {}
    virtual void onFileChanged(const Path& /*file*/) {}
    /// Called on pop. Flush state here, because the next screen may read it.
    virtual void onExit() {}

private:
    int footerRowCount_ = 0;
};

} // namespace arcade
