#pragma once

#include "core/app/input/InputMapper.hpp"
#include "core/engine/session/InputQueue.hpp"
#include "core/model/DecodedFrame.hpp"
#include "core/render/Drawing.hpp"

#include <arcade/device/IDisplay.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace arcade::web {

/// Maps device events with the native host's default bindings: to the game's inputs, and to
/// commands for the page.
class Controls {
public:
    /// `game` must outlive this object.
    explicit Controls(const GameInfo& game);

    /// Applies the player count and the typing mode of the current frame.
    void setFrameHead(const abi::FrameHead& head);
    /// While a dialog is open, the game gets no presses.
    void setDialogOpen(bool isOpen);

    void feedEvent(const DeviceEvent& event, TimePoint now) { mapper_.feed(event, now); }
    /// True if the key of `event` has a function here, so that the browser must not act on it.
    [[nodiscard]] bool usesKey(const DeviceEvent& event) const;
    /// Queues the game's inputs, and returns the names of the commands since the last call. Besides
    /// the names in scripts, there are `input` for a press that the game got or that is not bound,
    /// `end_rewind` and `interrupt`.
    std::vector<std::string> takeCommands(TimePoint now, const Placement& board);
    InputQueue& getQueue() { return queue_; }

    /// The keys of the commands that the sidebar lists.
    [[nodiscard]] std::vector<Hint> getSidebarHints() const;
    /// The keys of the game's actions and of every command that the page has.
    [[nodiscard]] std::vector<Hint> getHelpHints() const;

private:
    void updateMode();
    void queueGameInput(const InputEvent& event, const Placement& board);

    const GameInfo& game_;
    InputMapper mapper_;
    InputQueue queue_;
    std::shared_ptr<const Keymap> gameKeymap_, dialogKeymap_;
    std::optional<Point> pointerCell_;
    int playerCount_ = 0;
    Typing typing_ = Typing::Off;
    bool isDialogOpen_ = false;
};

} // namespace arcade::web
