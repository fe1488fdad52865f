#pragma once

#include "TextCanvas.hpp"
#include "core/app/AppContext.hpp"
#include "tests/unit/SessionDriver.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <functional>
#include <initializer_list>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>

namespace arcade::rig {

/// The host's screens and real services, with device events from the test and no display.
class AppFixture : public testing::Test {
protected:
    AppFixture() {
        setenv("XDG_CONFIG_HOME", home.config().parent_path().c_str(), 1);
        setenv("XDG_CACHE_HOME", (home.path() / "cache").c_str(), 1);
        // No audio module is loaded over SSH.
        setenv("SSH_CONNECTION", "test", 1);
        std::filesystem::create_directories(home.data() / "games");
    }
    ~AppFixture() override { stopHost(); }

    Path installGame(const Path& module, const std::string& fileName) {
        const Path path = home.data() / "games" / fileName;
        std::filesystem::copy_file(module, path);
        return path;
    }

    void stopHost() {
        if (context) {
            context->navigator.quit();
            context->screens.destroyClosedScreens();
            context->scores.flush();
            context.reset();
        }
    }

    /// Each call is as a new process.
    void startHost() {
        stopHost();
        context.emplace(LaunchOptions{.seed = 1, .player = "Ada"});
    }

    /// Opens the menu with `name` selected, and waits for its preview.
    void openMenu(const std::string& name) {
        startHost();
        context->settings.change({{{"game"}, name}}, SyncMode::NoSync);
        context->navigator.showMenu();
        waitUntil(
            [&] { return context->registry.isComplete() && showsAny({"  Play ", "New game"}); });
    }

    void startGame(const Path& game, const OptionValues& options = {}) {
        context->navigator.startGame({.game = game, .options = options});
        waitForText("Rewind");
    }

    void sendEvent(const DeviceEvent& event) {
        context->input.setMode(context->screens.getActive()->getInputMode());
        context->input.feed(event, Clock::now());
        while (const std::optional<InputEvent> input = context->input.next()) {
            context->screens.getActive()->handleEvent(*input);
        }
        runIteration();
    }

    void pressKeys(std::initializer_list<std::uint32_t> codes) {
        for (const std::uint32_t code : codes) {
            sendEvent({DeviceEvent::Kind::KeyPress, code});
            if (code < KeyUp) {
                sendEvent({DeviceEvent::Kind::Text, code});
            }
            sendEvent({DeviceEvent::Kind::KeyRelease, code});
        }
    }

    void pressButtons(std::initializer_list<PadButton> buttons) {
        for (const PadButton button : buttons) {
            sendEvent({DeviceEvent::Kind::PadPress, static_cast<std::uint32_t>(button)});
            sendEvent({DeviceEvent::Kind::PadRelease, static_cast<std::uint32_t>(button)});
        }
    }

    void pointAt(const std::string& text) {
        sendMouseEvents(text, {DeviceEvent::Kind::PointerMove});
    }
    void click(const std::string& text) {
        sendMouseEvents(text, {DeviceEvent::Kind::MousePress, DeviceEvent::Kind::MouseRelease});
    }

    void runIteration() {
        context->scores.update();
        context->previews.update();
        context->reaper.update();
        for (Screen* screen : context->screens.getAll()) {
            screen->update();
        }
        Screen& screen = *context->screens.getActive();
        canvas = TextCanvas();
        screen.setFooterRowCount(
            context->notifications.countFooterRows(canvas.size().x, screen.getSidebarArea()));
        screen.draw(canvas);
        context->notifications.draw(canvas, screen.getSidebarArea());
        context->screens.destroyClosedScreens();
        sounds.merge(context->navigator.takeFeedback());
    }

    /// Throws, with the screen's text, if `condition` does not come true.
    void waitUntil(const std::function<bool()>& condition) {
        if (!waitForCondition([&] { return runIteration(), condition(); })) {
            throw std::runtime_error("timed out at this screen:\n" + canvas.getText());
        }
    }
    void waitForText(const std::string& text) {
        waitUntil([&] { return showsAny({text}); });
    }
    [[nodiscard]] bool showsAny(std::initializer_list<std::string> texts) const {
        return std::ranges::any_of(
            texts, [&](const std::string& text) { return canvas.findText(text).has_value(); });
    }

    ProcessHome home;
    std::optional<AppContext> context;
    /// The last frame.
    TextCanvas canvas;
    /// What has been played since the test last cleared it.
    std::set<Feedback> sounds;

private:
    void sendMouseEvents(const std::string& text, std::initializer_list<DeviceEvent::Kind> kinds) {
        waitForText(text);
        const Point cell = *canvas.findText(text);
        for (const DeviceEvent::Kind kind : kinds) {
            DeviceEvent event{kind, static_cast<std::uint32_t>(MouseButton::Left)};
            event.x = static_cast<float>(cell.x) + 0.5F;
            event.y = static_cast<float>(cell.y) + 0.5F;
            sendEvent(event);
        }
    }
};

} // namespace arcade::rig
