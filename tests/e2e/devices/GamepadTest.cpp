#include "tests/e2e/devices/DeviceModule.hpp"

#include <SDL.h>

#include <cstdint>
#include <memory>

namespace arcade {
namespace {

class VirtualPad {
public:
    VirtualPad()
        : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                               SDL_CONTROLLER_AXIS_MAX, 15, 0))) {}
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_)) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        SDL_JoystickClose(joystick_);
    }

    void setState(PadButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, static_cast<int>(button), down ? 1 : 0);
    }
    void setState(PadAxis axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(joystick_, static_cast<int>(axis), value);
    }

private:
    SDL_Joystick* joystick_;
};

class Gamepads : public testing::Test {
protected:
    using Kind = DeviceEvent::Kind;

    void SetUp() override {
        // Hides any real pad of the machine that runs the tests.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
        ASSERT_STREQ(pads->open(), nullptr);
    }

    /// Skips the moves of axes that come to rest when a pad is opened.
    DeviceEvent waitForEventKind(Kind kind) {
        DeviceEvent event = waitForEvent(*pads);
        while (event.kind == Kind::PadMove &&
               (kind != Kind::PadMove || event.code >= 4 || event.x == 0)) {
            event = waitForEvent(*pads);
        }
        EXPECT_EQ(event.kind, kind);
        return event;
    }

    Device<IGamepads> pads = createDevice<IGamepads>("gamepad", "Gamepads");
};

TEST_F(Gamepads, ReportEveryButtonAndTheSticks) {
    VirtualPad pad;
    waitForEventKind(Kind::PadAdded);
    for (std::uint32_t code = 0; code <= static_cast<std::uint32_t>(PadButton::DPadRight); ++code) {
        pad.setState(static_cast<PadButton>(code), true);
        EXPECT_EQ(waitForEventKind(Kind::PadPress).code, code);
        pad.setState(static_cast<PadButton>(code), false);
        EXPECT_EQ(waitForEventKind(Kind::PadRelease).code, code);
    }
    pad.setState(PadAxis::LeftY, SDL_JOYSTICK_AXIS_MIN);
    const DeviceEvent move = waitForEventKind(Kind::PadMove);
    EXPECT_EQ(static_cast<PadAxis>(move.code), PadAxis::LeftY);
    EXPECT_FLOAT_EQ(move.x, -1);
}

TEST_F(Gamepads, KeepTheirIndicesAndANewOneTakesTheLowestFree) {
    auto first = std::make_unique<VirtualPad>();
    EXPECT_EQ(waitForEventKind(Kind::PadAdded).pad, 0);
    VirtualPad second;
    EXPECT_EQ(waitForEventKind(Kind::PadAdded).pad, 1);

    first.reset();
    EXPECT_EQ(waitForEventKind(Kind::PadRemoved).pad, 0);
    EXPECT_STREQ(pads->nameOf(0), "");
    EXPECT_STRNE(pads->nameOf(1), "");
    EXPECT_STREQ(pads->nameOf(-1), "");
    second.setState(PadButton::A, true);
    EXPECT_EQ(waitForEventKind(Kind::PadPress).pad, 1);

    const VirtualPad third;
    EXPECT_EQ(waitForEventKind(Kind::PadAdded).pad, 0);
}

TEST_F(Gamepads, AreRarelyPolledWhileThereAreNone) {
    DeviceEvent event;
    EXPECT_TRUE(rig::waitForCondition(
        [&] { return !pads->nextEvent(event) && pads->wait().milliseconds > 1000; }));
    const VirtualPad pad;
    waitForEventKind(Kind::PadAdded);
    EXPECT_THAT(pads->wait().milliseconds, testing::AllOf(testing::Ge(0), testing::Le(8)));
}

TEST_F(Gamepads, LoseNoEventWhileTheSdlDisplayReopens) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    VirtualPad pad;
    waitForEventKind(Kind::PadAdded);
    for (const bool down : {true, false, true}) {
        auto display = createDevice<IDisplay>("sdl2", "Display");
        ASSERT_STREQ(display->open(), nullptr);
        pad.setState(PadButton::Start, down);
        SDL_GameControllerUpdate();
        for (DeviceEvent event; display->nextEvent(event);) {
        }
        display.reset();
        waitForEventKind(down ? Kind::PadPress : Kind::PadRelease);
    }
    unsetenv("SDL_VIDEODRIVER");
}

} // namespace
} // namespace arcade
