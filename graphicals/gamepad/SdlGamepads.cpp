#include "graphicals/gamepad/HotplugMonitor.hpp"
#include "graphicals/gamepad/ScreenSaverInhibitor.hpp"
#include "graphicals/sdl2/SdlSubsystem.hpp"

#include <arcade/device/Extensions.hpp>
#include <arcade/device/IGamepads.hpp>

#include <SDL.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace arcade {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Kind = DeviceEvent::Kind;

static_assert(static_cast<int>(PadButton::DPadRight) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
static_assert(static_cast<int>(PadAxis::RightTrigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT);

/// The SDL2 display takes the other event types from the same queue.
constexpr Uint32 firstPadEvent = SDL_JOYAXISMOTION;
constexpr Uint32 lastPadEvent = SDL_FINGERDOWN - 1;

class SdlGamepads final : public IGamepads {
public:
    SdlGamepads() = default;
    SdlGamepads(const SdlGamepads&) = delete;
    SdlGamepads& operator=(const SdlGamepads&) = delete;

    ~SdlGamepads() override {
        if (isOpen_) {
            pads_ = {};
            SDL_FlushEvents(firstPadEvent, lastPadEvent);
            SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        }
    }

    const char* open() override {
        // Pads must not depend on SDL's window: it may be another library's, or a terminal.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
        isOpen_ = initSdlSubsystem(SDL_INIT_GAMECONTROLLER);
        errorMessage_ = isOpen_ ? "" : std::string("cannot read gamepads: ") + SDL_GetError();
        return isOpen_ ? nullptr : errorMessage_.c_str();
    }

    bool nextEvent(DeviceEvent& event) override {
        if (SDL_HasEvents(firstPadEvent, lastPadEvent) == SDL_FALSE) {
            pollDevices();
        }
        for (SDL_Event sdlEvent;
             SDL_PeepEvents(&sdlEvent, 1, SDL_GETEVENT, firstPadEvent, lastPadEvent) == 1;) {
            if (const std::optional<DeviceEvent> translated = translateEvent(sdlEvent)) {
                event = *translated;
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] Wait wait() const override {
        const auto remaining =
            std::chrono::ceil<std::chrono::milliseconds>(getNextUpdateTime() - Clock::now());
        return {hotplugMonitor_.getDescriptor(),
                static_cast<int>(std::max(remaining, 0ms).count())};
    }

    [[nodiscard]] const char* nameOf(int pad) const override {
        const bool isConnected = pad >= 0 && pad < maxPads && pads_[pad];
        const char* name = isConnected ? SDL_GameControllerName(pads_[pad].get()) : "";
        return name != nullptr ? name : "Gamepad";
    }

    static void setScreenSaverInhibited(IGamepads* gamepads, bool isInhibited) {
        auto& inhibitor = static_cast<SdlGamepads*>(gamepads)->screenSaverInhibitor_;
        if (!isInhibited) {
            inhibitor.reset();
        } else if (!inhibitor) {
            inhibitor.emplace();
        }
    }

private:
    struct Closer {
        void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    };
    static constexpr int maxPads = 16;

    [[nodiscard]] bool hasPads() const {
        return std::ranges::any_of(pads_, [](const auto& pad) { return pad != nullptr; });
    }

    /// SDL has no descriptor for pads, so they are polled: frequently only while any is connected.
    [[nodiscard]] Clock::time_point getNextUpdateTime() const {
        // udev notifies SDL of a device some time after its file appears.
        const bool expectsPad = lastUpdateTime_ < lastHotplugTime_ + 3s;
        return lastUpdateTime_ + (hasPads() ? 8ms : expectsPad ? 100ms : 2000ms);
    }

    void pollDevices() {
        const Clock::time_point now = Clock::now();
        if (hotplugMonitor_.drainEvents()) {
            lastHotplugTime_ = now;
        }
        if (hasPads() || lastHotplugTime_ == now || now >= getNextUpdateTime()) {
            lastUpdateTime_ = now;
            SDL_GameControllerUpdate();
        }
    }

    /// Returns the index of the pad with `handle`; for null, the lowest free index.
    [[nodiscard]] std::optional<std::uint8_t> findPadIndex(const SDL_GameController* handle) const {
        const auto pad =
            std::ranges::find(pads_, handle, [](const auto& candidate) { return candidate.get(); });
        return pad == pads_.end() ? std::nullopt : std::optional<std::uint8_t>(pad - pads_.begin());
    }

    std::optional<DeviceEvent> openPad(int deviceIndex) {
        std::unique_ptr<SDL_GameController, Closer> pad(SDL_GameControllerOpen(deviceIndex));
        const auto index = findPadIndex(nullptr);
        if (!pad || !index || findPadIndex(pad.get())) {
            return std::nullopt;
        }
        pads_[*index] = std::move(pad);
        return DeviceEvent{.kind = Kind::PadAdded, .pad = *index};
    }

    [[nodiscard]] std::optional<DeviceEvent> assignPadIndex(SDL_JoystickID id,
                                                            DeviceEvent event) const {
        const SDL_GameController* handle = SDL_GameControllerFromInstanceID(id);
        const auto index = handle != nullptr ? findPadIndex(handle) : std::nullopt;
        event.pad = index.value_or(0);
        return index ? std::optional(event) : std::nullopt;
    }

    std::optional<DeviceEvent> translateEvent(const SDL_Event& sdlEvent) {
        switch (sdlEvent.type) {
        case SDL_CONTROLLERDEVICEADDED: return openPad(sdlEvent.cdevice.which);
        case SDL_CONTROLLERDEVICEREMOVED: {
            const auto event = assignPadIndex(sdlEvent.cdevice.which, {Kind::PadRemoved});
            if (event) {
                pads_[event->pad].reset();
            }
            return event;
        }
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: {
            const Kind kind =
                sdlEvent.cbutton.state == SDL_PRESSED ? Kind::PadPress : Kind::PadRelease;
            return sdlEvent.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT
                       ? assignPadIndex(sdlEvent.cbutton.which, {kind, sdlEvent.cbutton.button})
                       : std::nullopt;
        }
        case SDL_CONTROLLERAXISMOTION: {
            const float value =
                std::max(1.0F * sdlEvent.caxis.value / SDL_JOYSTICK_AXIS_MAX, -1.0F);
            return assignPadIndex(sdlEvent.caxis.which,
                                  {.kind = Kind::PadMove, .code = sdlEvent.caxis.axis, .x = value});
        }
        default: return std::nullopt;
        }
    }

    bool isOpen_ = false;
    std::array<std::unique_ptr<SDL_GameController, Closer>, maxPads> pads_;
    HotplugMonitor hotplugMonitor_;
    Clock::time_point lastUpdateTime_, lastHotplugTime_;
    std::optional<ScreenSaverInhibitor> screenSaverInhibitor_;
    std::string errorMessage_;
};

} // namespace
} // namespace arcade

ARCADE_GAMEPADS(arcade::SdlGamepads, "SDL2 gamepads")
ARCADE_DEVICE_EXTENSION(arcade::ScreenSaverExtension{arcade::SdlGamepads::setScreenSaverInhibited})
