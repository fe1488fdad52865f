#pragma once

#include "EventFormat.hpp"
#include "tests/support/TempHome.hpp"
#include "tests/support/Terminal.hpp"

#include <arcade/device/IDisplay.hpp>

#include <dlfcn.h>
#include <gmock/gmock.h>

#include <functional>
#include <future>
#include <string>
#include <string_view>

namespace arcade {

/// The real module, opened in this process on a pseudo-terminal.
class TerminalDisplayFixture : public testing::Test {
protected:
    void TearDown() override { close(); }

    /// Returns the reason if it fails.
    std::string open(rig::Environment environment = {}, int device = -1) {
        close();
        environment.insert({{"TERM", "xterm-256color"},
                            {"LC_ALL", "C.UTF-8"},
                            {"NO_COLOR", ""},
                            {"TMUX", ""},
                            {"STY", ""},
                            {"ARCADE_TERMINAL_GRAPHICS", ""}});
        for (const auto& [name, value] : environment) {
            setenv(name.c_str(), value.c_str(), 1);
        }
        display = findSymbol<IDisplay*()>("createDisplay")();
        const rig::Descriptor input(dup(0), "dup"), output(dup(1), "dup");
        dup2(device < 0 ? terminal.device().get() : device, 0);
        dup2(0, 1);
        const char* error = display->open();
        dup2(input.get(), 0);
        dup2(output.get(), 1);
        return error != nullptr ? error : "";
    }

    void close() {
        if (display != nullptr) {
            runWhilePumping([this] { findSymbol<void(IDisplay*)>("destroyDisplay")(display); });
            display = nullptr;
        }
    }

    /// Runs a call that waits for the terminal.
    void runWhilePumping(const std::function<void()>& call) {
        const std::future<void> done = std::async(std::launch::async, call);
        EXPECT_TRUE(terminal.waitUntil(
            [&] { return done.wait_for(rig::Duration(1)) == std::future_status::ready; }));
    }

    void drainEvents() {
        for (DeviceEvent event; display->nextEvent(event);) {
            appendEvents(eventLog, {&event, 1});
        }
    }

    /// Exchanges bytes between the display and the terminal until `condition` holds.
    testing::AssertionResult pumpUntil(const std::function<bool()>& condition) {
        return terminal.waitUntil([&] {
            drainEvents();
            return condition();
        }) << "\nevents: "
           << eventLog;
    }

    testing::AssertionResult waitForEvents(const std::string& words) {
        return pumpUntil([&] { return eventLog == words; });
    }

    /// Presents what was drawn, and waits until the screen is exactly `frame`, which may start
    /// with a line break.
    testing::AssertionResult presentAndWaitFor(std::string_view frame) {
        display->present();
        frame.remove_prefix(frame.starts_with('\n') ? 1 : 0);
        return pumpUntil([&] { return terminal.screen() == frame; });
    }

    rig::Terminal terminal;
    IDisplay* display = nullptr;
    std::string eventLog;

private:
    template <class Function> static Function* findSymbol(const char* name) {
        static void* const library = dlopen(rig::getBundledModulePath("ncurses").c_str(), RTLD_NOW);
        return reinterpret_cast<Function*>(dlsym(library, name));
    }
};

} // namespace arcade
