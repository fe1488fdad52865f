#pragma once

#include "core/app/input/AnalogStickMapper.hpp"
#include "core/app/input/KeyHoldDetector.hpp"
#include "core/app/input/Keymap.hpp"

#include <arcade/device/IDisplay.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace arcade {

/// A device-independent event, as screens receive it.
struct InputEvent {
    enum class Kind {
        /// `target` went from none of its controls held to one, or back.
        /// A Press has a `value` of 1 if its hold is only inferred.
        Press,
        Release,
        /// The auto-repeat of a held direction.
        Repeat,
        /// `value` is a character, or '\b'.
        Text,
        /// At `x` and `y`, in character cells.
        Pointer,
        /// The left button, where it is bound to nothing, as in every menu, or in the click area.
        Click,
        /// `value` is in notches.
        Wheel,
        /// `control` was pressed, and is bound to nothing or the mode asked to capture it.
        Captured,
        /// The focus or a pad was lost. Everything has been released.
        Interrupted,
    };

    Kind kind;
    BindingTarget target{};
    std::int32_t value = 0;
    float x = 0, y = 0;
    PhysicalInput control{};

    [[nodiscard]] bool presses(Command command) const {
        return (kind == Kind::Press || kind == Kind::Repeat) && target.command == command;
    }
    /// For a Pointer or a Click.
    [[nodiscard]] bool isInside(Rect area) const {
        const float left = x - static_cast<float>(area.x);
        const float top = y - static_cast<float>(area.y);
        return left >= 0 && top >= 0 && left < static_cast<float>(area.width) &&
               top < static_cast<float>(area.height);
    }
};

/// The input configuration that the active screen requests.
struct InputMode {
    std::shared_ptr<const Keymap> keymap = std::make_shared<Keymap>();
    bool repeatsMoves = false;
    Typing typing = Typing::Off;
    bool captures = false;
    /// Where the left button is a Click even if it is bound.
    Rect clickArea;
};

struct InputSettings {
    float deadZone = 0.5F;
    bool keyRepeat = true;
    bool textRepeat = true;
};

/// Turns the raw events of every device into one ordered queue, in which presses and releases
/// balance. All input logic is here, whatever the display.
class InputMapper {
public:
    static constexpr std::size_t maxQueuedEvents = 256;
    static constexpr std::size_t maxHeldControls = 64;
    static constexpr Duration repeatDelay = 350ms, repeatInterval = 70ms;

    void configure(InputSettings settings) { settings_ = settings; }
    /// A new keymap releases the game's actions. Controls that are held then do nothing until
    /// pressed again.
    void setMode(InputMode mode);

    void feed(const DeviceEvent& event, TimePoint now);
    /// Queues the repeats and inferred releases that are due at `now`.
    void advance(TimePoint now);
    [[nodiscard]] std::optional<TimePoint> getDeadline() const;
    /// For a new display, which will not report the release of what is held now.
    void onDisplayChanged(TimePoint now);

    std::optional<InputEvent> next();
    [[nodiscard]] bool isHeld(BindingTarget target) const;
    /// Whether the last press was on a pad, so that hints can name its buttons.
    [[nodiscard]] bool usesPad() const { return lastPressed_.isOnPad(); }

private:
    struct HeldControl {
        PhysicalInput control;
        int pad;
        std::vector<BindingTarget> targets;
        /// It was pressed while typing, so its repeats type too.
        bool wasPressedWhileTyping = false;
    };

    [[nodiscard]] bool isTyping(PhysicalInput control) const;
    [[nodiscard]] KeyHoldDetector::Debounce getDebounce(PhysicalInput key) const;
    /// Returns what to look up in the keymap, or to capture, for a `key` that types `symbol`.
    [[nodiscard]] PhysicalInput resolveKey(PhysicalInput key, char32_t symbol) const;
    void feedKey(const DeviceEvent& event, char32_t symbol, TimePoint now, bool inferred);
    void feedInferred(const std::vector<DeviceEvent>& events, TimePoint now);
    void feedPad(const DeviceEvent& event, TimePoint now);
    /// `control` identifies the press for its release, and `binding` selects its targets.
    void pressControl(PhysicalInput control, PhysicalInput binding, int pad, TimePoint now,
                      bool inferred = false);
    void releaseControl(PhysicalInput control, int pad);
    void releaseTargets(HeldControl& held, bool gameOnly);
    void releaseAll();
    void repeatLastMove();
    bool queueEvent(const InputEvent& event);
    std::vector<HeldControl>::iterator findHeld(PhysicalInput control, int pad);

    InputSettings settings_;
    InputMode mode_;
    std::deque<InputEvent> queue_;
    std::vector<HeldControl> heldControls_;
    AnalogStickMapper stickMapper_;
    KeyHoldDetector holdDetector_;
    PhysicalInput lastPressed_;
    std::optional<TimePoint> nextRepeatTime_;
    /// From a KeySymbol event, for the event that follows it.
    std::optional<char32_t> pendingSymbol_;
    float wheelRemainder_ = 0;
    /// The next Text belongs to a key that was not typing.
    bool suppressNextText_ = false;
};

} // namespace arcade
