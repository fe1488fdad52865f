#pragma once

#include "core/app/input/InputMapper.hpp"
#include "core/base/Text.hpp"

#include <gmock/gmock.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade {

/// A two-player arcade::Game with a game-defined action.
inline GameInfo makeDuelGame() {
    GameInfo game;
    game.id = "duel";
    game.classic = false;
    game.players = 2;
    game.actions = {{"hold", {"G", "F6", "2:Q", "Pad:Y"}}};
    return game;
}

inline InputMode makeGameMode(int players = 1) {
    return {std::make_shared<Keymap>(Keymap::forGame({}, {}, makeDuelGame(), players))};
}

inline InputMode makeMenuMode() {
    return {std::make_shared<Keymap>(Keymap::forMenus({})), true};
}

/// An InputMapper with a simulated clock, driven by the names of controls.
class InputFixture {
public:
    using Kind = DeviceEvent::Kind;

    explicit InputFixture(InputMode mode = makeGameMode()) { mapper.setMode(std::move(mode)); }

    void sendEvent(const DeviceEvent& event) { mapper.feed(event, now_); }
    void sendEvent(Kind kind, std::string_view name, std::uint8_t pad = 0) {
        const PhysicalInput control = parsePhysicalInput(name).value();
        sendEvent({kind, control.code, control.modifiers, pad});
    }
    void pressKey(std::string_view key) { sendEvent(Kind::KeyPress, key); }
    void releaseKey(std::string_view key) { sendEvent(Kind::KeyRelease, key); }
    void tapKey(std::string_view key) { sendEvent(Kind::KeyTap, key); }
    void moveAxis(PadAxis axis, float value) {
        sendEvent({.kind = Kind::PadMove, .code = static_cast<std::uint32_t>(axis), .x = value});
    }
    void swapDisplay() { mapper.onDisplayChanged(now_); }

    /// Wakes only at the deadlines, as the host does.
    void advanceTime(Duration time) {
        const TimePoint end = now_ + time;
        for (auto deadline = mapper.getDeadline(); deadline && *deadline <= end;
             deadline = mapper.getDeadline()) {
            now_ = *deadline;
            mapper.advance(now_);
        }
        now_ = end;
    }

    /// Empties the queue: `+up` is a press, `-up` a release, `*up` a repeat and `'a` text.
    std::string drainEvents() {
        std::vector<std::string> words;
        while (const std::optional<InputEvent> event = mapper.next()) {
            words.push_back(formatEvent(*event));
        }
        return joinStrings(words, " ");
    }

    InputMapper mapper;

private:
    static std::string formatEvent(const InputEvent& event) {
        using enum InputEvent::Kind;
        switch (event.kind) {
        case Press: return "+" + getName(event.target, makeDuelGame());
        case Release: return "-" + getName(event.target, makeDuelGame());
        case Repeat: return "*" + getName(event.target, makeDuelGame());
        case Text: return "'" + encodeUtf8(static_cast<char32_t>(event.value));
        case Pointer: return "pointer";
        case Click: return "click";
        case Wheel: return "wheel" + std::to_string(event.value);
        case Captured: return "?" + getName(event.control);
        default: return "interrupted";
        }
    }

    TimePoint now_ = TimePoint{} + 1h;
};

} // namespace arcade
