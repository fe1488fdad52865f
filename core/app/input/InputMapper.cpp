#include "core/app/input/InputMapper.hpp"

#include "core/base/Text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace arcade {

void InputMapper::setMode(InputMode mode) {
    if (mode.keymap != mode_.keymap) {
        for (HeldControl& held : heldControls_) {
            releaseTargets(held, true);
            held.wasPressedWhileTyping = false;
        }
    }
    mode_ = std::move(mode);
}

void InputMapper::feed(const DeviceEvent& event, TimePoint now) {
    using enum DeviceEvent::Kind;
    const PhysicalInput button{PhysicalInput::Device::Mouse, event.code};
    std::vector<DeviceEvent> inferred;
    const char32_t symbol = std::exchange(pendingSymbol_, std::nullopt).value_or(event.code);
    switch (event.kind) {
    case KeySymbol: pendingSymbol_ = event.code; return;
    case KeyPress:
    case KeyRelease:
    case KeyRepeat: return feedKey(event, symbol, now, false);
    case KeyTap: {
        PhysicalInput key =
            resolveKey({PhysicalInput::Device::Keyboard, event.code, event.modifiers}, symbol);
        if (mode_.captures && key.code < KeyUp) {
            key.modifiers &= ~Shift; // A plain terminal cannot tell Shift from Caps Lock.
        }
        holdDetector_.addArrival({KeyTap, key.code, key.modifiers}, now, getDebounce(key),
                                 inferred);
        return feedInferred(inferred, now);
    }
    case Text:
        if (!std::exchange(suppressNextText_, false) && mode_.typing != Typing::Off &&
            isPrintable(event.code)) {
            queueEvent(
                {.kind = InputEvent::Kind::Text, .value = static_cast<std::int32_t>(event.code)});
        }
        return;
    case PointerMove:
        queueEvent({.kind = InputEvent::Kind::Pointer, .x = event.x, .y = event.y});
        return;
    case MousePress:
        queueEvent({.kind = InputEvent::Kind::Pointer, .x = event.x, .y = event.y});
        // One event for each press: a second would reach the screen that the first one opened.
        if (const InputEvent click{.kind = InputEvent::Kind::Click, .x = event.x, .y = event.y};
            button == leftButton && !mode_.captures &&
            (click.isInside(mode_.clickArea) || mode_.keymap->getTargets(button).empty())) {
            lastPressed_ = button;
            queueEvent(click);
            return;
        }
        return pressControl(button, button, 0, now);
    case MouseRelease: return releaseControl(button, 0);
    case Wheel:
        wheelRemainder_ += std::isfinite(event.y) ? std::clamp(event.y, -100.0F, 100.0F) : 0;
        if (const auto notches = static_cast<std::int32_t>(wheelRemainder_); notches != 0) {
            wheelRemainder_ -= static_cast<float>(notches);
            queueEvent({.kind = InputEvent::Kind::Wheel, .value = notches});
        }
        return;
    case PadPress:
    case PadRelease:
    case PadMove: return feedPad(event, now);
    case PadRemoved: stickMapper_.removePad(event.pad); [[fallthrough]];
    case FocusLost:
        releaseAll();
        queueEvent({InputEvent::Kind::Interrupted});
        return;
    default: return;
    }
}

bool InputMapper::isTyping(PhysicalInput control) const {
    return mode_.typing != Typing::Off &&
           (control.isCharacterKey() || control.code == KeyBackspace);
}

KeyHoldDetector::Debounce InputMapper::getDebounce(PhysicalInput key) const {
    using enum KeyHoldDetector::Debounce;
    const std::vector<BindingTarget> targets = mode_.keymap->getTargets(key);
    if (isTyping(key) || targets.empty()) {
        return None;
    }
    const Command command = targets.front().command;
    // Moves, rewinding and a game's actions must respond at once. Each extra screenshot is a file.
    const bool isUrgent = isForGame(command) ? !mode_.repeatsMoves || command <= Command::Right
                                             : command == Command::Rewind;
    return isUrgent ? None : command == Command::Screenshot ? Long : Short;
}

/// A binding names the character that a key types, which is all that a plain terminal reports. The
/// key's label applies only where that character is not bound.
PhysicalInput InputMapper::resolveKey(PhysicalInput key, char32_t symbol) const {
    // Terminals send Ctrl with the Latin letter on every layout.
    const bool isCtrlLetter = (key.modifiers & Ctrl) != 0 && key.code >= 'a' && key.code <= 'z';
    if (isCtrlLetter || symbol >= KeyUp || !isPrintable(symbol)) {
        return key;
    }
    PhysicalInput typed = key;
    typed.code = decodeUtf8(toLowerCase(encodeUtf8(symbol))).front();
    if (!mode_.captures) {
        return mode_.keymap->getTargets(typed).empty() ? key : typed;
    }
    if (typed.code == symbol && symbol != key.code) {
        typed.modifiers &= ~Shift; // Shift only selected the character.
    }
    return typed;
}

void InputMapper::feedInferred(const std::vector<DeviceEvent>& events, TimePoint now) {
    for (const DeviceEvent& event : events) {
        feedKey(event, event.code, now, true);
    }
}

void InputMapper::feedKey(const DeviceEvent& event, char32_t symbol, TimePoint now, bool inferred) {
    const PhysicalInput key{PhysicalInput::Device::Keyboard, event.code, event.modifiers};
    if (event.kind == DeviceEvent::Kind::KeyRelease) {
        return releaseControl(key, 0);
    }
    const bool isRepeat =
        event.kind == DeviceEvent::Kind::KeyRepeat || findHeld(key, 0) != heldControls_.end();
    if (!isRepeat) {
        pressControl(key, resolveKey(key, symbol), 0, now, inferred);
    } else if (inferred) {
        repeatLastMove();
    }
    const auto held = findHeld(key, 0);
    const bool producesText = held != heldControls_.end() && held->wasPressedWhileTyping &&
                              (!isRepeat || (mode_.typing == Typing::On && settings_.textRepeat));
    suppressNextText_ = key.isCharacterKey() && !producesText;
    if (producesText && key.code == KeyBackspace) {
        queueEvent({.kind = InputEvent::Kind::Text, .value = '\b'});
    }
}

void InputMapper::feedPad(const DeviceEvent& event, TimePoint now) {
    AnalogStickMapper::Change change;
    if (event.kind == DeviceEvent::Kind::PadMove) {
        change = stickMapper_.updateAxis(event.pad, static_cast<PadAxis>(event.code), event.x,
                                         settings_.deadZone);
    } else {
        (event.kind == DeviceEvent::Kind::PadPress ? change.pressed : change.released) =
            PhysicalInput{PhysicalInput::Device::Pad, event.code};
    }
    if (change.released) {
        releaseControl(*change.released, event.pad);
    }
    if (change.pressed) {
        pressControl(*change.pressed, *change.pressed, event.pad, now);
    }
}

void InputMapper::pressControl(PhysicalInput control, PhysicalInput binding, int pad, TimePoint now,
                               bool inferred) {
    if (findHeld(control, pad) != heldControls_.end() || heldControls_.size() >= maxHeldControls) {
        return;
    }
    lastPressed_ = binding;
    nextRepeatTime_.reset();
    HeldControl& held = heldControls_.emplace_back(HeldControl{control, pad});
    held.wasPressedWhileTyping = isTyping(control);
    const std::vector<BindingTarget> targets = mode_.keymap->getTargets(binding, pad);
    if (targets.empty() || (mode_.captures && !Keymap::findReservedCommand(binding))) {
        queueEvent({.kind = InputEvent::Kind::Captured, .control = binding});
    } else if (!held.wasPressedWhileTyping) {
        for (const BindingTarget target : targets) {
            if (isHeld(target) || queueEvent({InputEvent::Kind::Press, target, inferred ? 1 : 0})) {
                held.targets.push_back(target);
            }
            // An inferred hold repeats with the terminal's auto-repeat, which stops on release.
            if (!inferred && mode_.repeatsMoves && target.command <= Command::Right) {
                nextRepeatTime_ = now + repeatDelay;
            }
        }
    }
}

void InputMapper::releaseControl(PhysicalInput control, int pad) {
    if (const auto held = findHeld(control, pad); held != heldControls_.end()) {
        if (held + 1 == heldControls_.end()) {
            nextRepeatTime_.reset();
        }
        releaseTargets(*held, false);
        heldControls_.erase(held);
    }
}

void InputMapper::releaseTargets(HeldControl& held, bool gameOnly) {
    for (const BindingTarget target : std::exchange(held.targets, {})) {
        if (gameOnly && !isForGame(target.command)) {
            held.targets.push_back(target);
        } else if (!isHeld(target)) {
            // Exceeds maxQueuedEvents if necessary: there are no more releases than presses queued
            // before.
            queue_.push_back({InputEvent::Kind::Release, target});
        }
    }
}

void InputMapper::releaseAll() {
    while (!heldControls_.empty()) {
        releaseControl(heldControls_.back().control, heldControls_.back().pad);
    }
}

void InputMapper::onDisplayChanged(TimePoint now) {
    releaseAll();
    holdDetector_.reset();
    if (lastPressed_.device == PhysicalInput::Device::Keyboard && lastPressed_.code != KeyEnter) {
        holdDetector_.markPossiblyHeld(lastPressed_.code, now);
    }
}

void InputMapper::repeatLastMove() {
    if (mode_.repeatsMoves && settings_.keyRepeat && !heldControls_.empty() &&
        !heldControls_.back().targets.empty() &&
        heldControls_.back().targets[0].command <= Command::Right) {
        queueEvent({InputEvent::Kind::Repeat, heldControls_.back().targets[0]});
    }
}

void InputMapper::advance(TimePoint now) {
    std::vector<DeviceEvent> inferred;
    holdDetector_.advance(now, inferred);
    feedInferred(inferred, now);
    if (nextRepeatTime_ && now >= *nextRepeatTime_) {
        nextRepeatTime_ = now + repeatInterval;
        repeatLastMove();
    }
}

std::optional<TimePoint> InputMapper::getDeadline() const {
    const std::optional<TimePoint> tap = holdDetector_.getDeadline();
    return tap && nextRepeatTime_ ? std::min(tap, nextRepeatTime_) : tap ? tap : nextRepeatTime_;
}

std::optional<InputEvent> InputMapper::next() {
    if (queue_.empty()) {
        return std::nullopt;
    }
    const InputEvent event = queue_.front();
    queue_.pop_front();
    return event;
}

bool InputMapper::isHeld(BindingTarget target) const {
    return std::ranges::any_of(heldControls_, [&](const HeldControl& held) {
        return std::ranges::contains(held.targets, target);
    });
}

bool InputMapper::queueEvent(const InputEvent& event) {
    if (queue_.size() >= maxQueuedEvents) {
        return false;
    }
    queue_.push_back(event);
    return true;
}

/// Modifiers may have changed since the press.
std::vector<InputMapper::HeldControl>::iterator InputMapper::findHeld(PhysicalInput control,
                                                                      int pad) {
    return std::ranges::find_if(heldControls_, [&](const HeldControl& held) {
        return held.control.device == control.device && held.control.code == control.code &&
               held.pad == pad;
    });
}

} // namespace arcade
