#include "core/tools/check/DeviceCheckWorker.hpp"

#include "core/engine/modules/ModuleInfo.hpp"
#include "core/model/GameInstance.hpp"
#include "core/os/Poller.hpp"
#include "core/os/SharedLibrary.hpp"
#include "core/render/Drawing.hpp"
#include "core/tools/check/Diagnostic.hpp"
#include "core/tools/check/TestPatterns.hpp"

#include <arcade/device/IAudio.hpp>
#include <arcade/device/IGamepads.hpp>

#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <termios.h>

#include <csignal>

namespace arcade {
namespace {

enum WorkerDescriptor { ModuleFd = 3, ReportFd, TerminalFd, KeyboardFd };

constexpr int hostSignals[] = {SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP};

void handleHostSignal(int /*signal*/) {}

void writeDiagnostic(const Diagnostic& diagnostic) {
    std::string bytes;
    writeString(bytes, diagnostic.check);
    writeVarint(bytes, static_cast<std::uint64_t>(diagnostic.severity));
    writeString(bytes, diagnostic.message);
    writeString(bytes, diagnostic.advice);
    writeAll(ReportFd, bytes, "the report");
}

/// Thrown when open() reports a missing system resource, which is not a failure of the module.
struct DeviceUnavailable {
    std::string reason;
};

/// `function` returns the pass message, or throws. The process exits at the first check that does
/// not pass.
void runCheck(const char* check, const char* advice, const std::function<std::string()>& function) {
    writeDiagnostic({check, Severity::Pass, {}, advice});
    try {
        return writeDiagnostic({check, Severity::Pass, function()});
    } catch (const DeviceUnavailable& unavailable) {
        writeDiagnostic({check, Severity::Warning, "it does not open here: " + unavailable.reason,
                         "Check it again where it can open; the other checks were not run."});
    } catch (...) {
        writeDiagnostic({check, Severity::Fail, describeException(), advice});
    }
    _exit(0);
}

template <class Interface>
Device<Interface> createDevice(const SharedLibrary& library, ModuleKind kind) {
    const std::string suffix = getSymbolSuffix(kind);
    Device<Interface> device(library.find<Interface*()>("create" + suffix)(),
                             library.find<void(Interface*)>("destroy" + suffix));
    if (!device) {
        throwError("create{} returned null", suffix);
    }
    if constexpr (requires { device->open(); }) {
        if (const char* reason = device->open()) {
            throw DeviceUnavailable{reason};
        }
    }
    return device;
}

/// Reads all pending events. Returns true if one was a key event for `key`.
template <class Source> bool drainEvents(Source& source, char32_t key = 0) {
    constexpr int maxEventCount = 10'000;
    bool hasKeyEvent = false;
    DeviceEvent event;
    for (int count = 0; source.nextEvent(event); ++count) {
        if (count == maxEventCount || event.kind > DeviceEvent::Kind::KeySymbol) {
            throwError("nextEvent() {}",
                       count == maxEventCount ? "never returns false" : "gave an unknown kind");
        }
        hasKeyEvent = hasKeyEvent || (event.kind <= DeviceEvent::Kind::KeyTap && event.code == key);
    }
    return hasKeyEvent;
}

template <class Source> void checkEvents(Source& source) {
    runCheck("events",
             "nextEvent() must never block, and must return false when nothing is left. wait() "
             "must give an open descriptor or an interval.",
             [&] {
                 drainEvents(source);
                 const Wait wait = source.wait();
                 if (wait.descriptor >= 0 ? fcntl(wait.descriptor, F_GETFD) < 0
                                          : wait.milliseconds < 0) {
                     throwError("wait() gives nothing that would wake the host");
                 }
                 return "they come to an end, and wait() says when to look again";
             });
}

void checkKeyboard(IDisplay& display) {
    runCheck("keys", "Read the terminal in raw mode, and report each key as a KeyTap.", [&] {
        writeAll(KeyboardFd, "k", "the terminal");
        Poller poller;
        for (const TimePoint deadline = Clock::now() + 2s; !drainEvents(display, U'k');
             poller.wait()) {
            if (Clock::now() >= deadline) {
                throwError("a key that was typed did not arrive");
            }
            poller.add(display.wait());
            poller.addDeadline(deadline);
        }
        return "a key that is typed arrives";
    });
}

auto getTerminalModes() {
    termios modes{};
    tcgetattr(TerminalFd, &modes);
    return std::tuple(modes.c_iflag, modes.c_oflag, modes.c_lflag);
}

void checkDisplay(Device<IDisplay> display, const std::function<Device<IDisplay>()>& createDisplay,
                  Surface surface,
                  const std::function<void(const char*)>& requireTerminalRestored) {
    runCheck("size", "size() counts characters, and the host needs 80 by 24.", [&] {
        const Point size = display->size();
        if (!minCanvasSize.inside(size.x + 1, size.y + 1)) {
            throwError("size() is {} by {}", size.x, size.y);
        }
        return fmt::format("{} by {} characters", size.x, size.y);
    });
    runCheck("draw", "Clip what falls outside, and return from drawGrid() where the board went.",
             [&] {
                 drawTestPatterns(*display);
                 return "it takes every tile, colour and size, on the screen and off it";
             });
    checkEvents(*display);
    if (surface == Surface::Terminal) {
        checkKeyboard(*display);
    }
    runCheck("signals", "The host owns all signals: install no handler, and ignore none.", [] {
        for (const int signal : hostSignals) {
            if (std::signal(signal, handleHostSignal) != handleHostSignal) {
                throwError("it took over SIG{}", sigabbrev_np(signal));
            }
        }
        return "the host's handlers are left alone";
    });
    runCheck("close", "Put everything back in the destructor: each swap makes a new object.", [&] {
        display.reset();
        requireTerminalRestored("its destructor");
        display = createDisplay();
        drawTestPatterns(*display);
        return "it closes, and a second one opens and draws";
    });
    runCheck("rescue", "Put the terminal's settings back in rescue().", [&] {
        display->rescue();
        requireTerminalRestored("rescue()");
        return "the terminal is as it was found";
    });
}

template <class Interface> void runDeviceChecks(const ModuleInfo& module) {
    const auto modes = getTerminalModes();
    std::optional<SharedLibrary> library;
    Device<Interface> device{nullptr, nullptr};
    const auto create = [&] { return createDevice<Interface>(*library, module.kind); };
    runCheck("open", "Return a reason from open(); never throw, exit or wait.", [&] {
        library.emplace(Fd(ModuleFd));
        device = create();
        return fmt::format("\"{}\" loads and opens", module.title);
    });
    if constexpr (std::is_same_v<Interface, IDisplay>) {
        checkDisplay(std::move(device), create, module.surface, [&](const char* callName) {
            if (getTerminalModes() != modes) {
                throwError("the terminal's settings are still changed after {}", callName);
            }
        });
    } else {
        if constexpr (std::is_same_v<Interface, IGamepads>) {
            checkEvents(*device);
        } else {
            runCheck("play", "play() must take any values, and never block.", [&] {
                for (const Tone tone : {Tone{440, 880, 50}, Tone{}, Tone{65535, 0, 65535}}) {
                    device->play(tone, 0);
                }
                return "it takes any tone";
            });
        }
        runCheck("close", "Release everything in the destructor, without waiting.", [&] {
            device.reset();
            return "it is destroyed";
        });
    }
}

} // namespace

void runDeviceCheckWorker() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    ioctl(TerminalFd, TIOCSCTTY, 0);
    dup2(TerminalFd, STDIN_FILENO);
    dup2(TerminalFd, STDOUT_FILENO);
    setenv("TERM", "xterm-256color", 1);
    for (const int signal : hostSignals) {
        std::signal(signal, handleHostSignal);
    }
    const ModuleInfo module = inspectModule("module", Fd(dup(ModuleFd)));
    if (module.kind == ModuleKind::Display) {
        runDeviceChecks<IDisplay>(module);
    } else if (module.kind == ModuleKind::Gamepads) {
        runDeviceChecks<IGamepads>(module);
    } else {
        runDeviceChecks<IAudio>(module);
    }
    _exit(0);
}

} // namespace arcade
