#include "core/app/devices/DisplayManager.hpp"

#include "core/app/devices/WindowStateFile.hpp"
#include "core/base/Text.hpp"
#include "core/os/Paths.hpp"
#include "core/os/Signals.hpp"

#include <fcntl.h>

#include <algorithm>

namespace arcade {
namespace {

Fd openHostLog() {
    try {
        Fd log = openFile(getStateDirectory() / "arcade.log", O_WRONLY | O_CREAT | O_APPEND);
        checkSyscall(getFileSize(log) > mebibyte ? ftruncate(log.get(), 0) : 0, "arcade.log");
        return log;
    } catch (const Error&) {
        return Fd(open("/dev/null", O_WRONLY | O_CLOEXEC));
    }
}

} // namespace

void DisplayManager::tryOpen(const ModuleInfo& requested, TrustPolicy trust) {
    Device<IDisplay> next = loader_.create<IDisplay>(requested, trust);
    // Across surfaces the old one stays until the new one is up, so a failed swap never shows.
    if (requested.surface == module_.surface) {
        close();
    }
    const auto* extension = requested.surface == Surface::Window
                                ? loader_.findExtension<WindowStateExtension>(requested)
                                : nullptr;
    if (extension != nullptr) {
        extension->setInitialState(next.get(), &refreshWindowState());
    }
    if (const char* reason = next->open()) {
        throwError("{}: {}", requested.path.filename().native(), reason);
    }
    close();
    display_ = std::move(next);
    module_ = requested;
    windowExtension_ = extension;
    sceneExtension_ = loader_.findExtension<SceneExtension>(requested);
    ++generation_;
    signals::setCrashCleanupDisplay(display_.get());
    if (module_.surface == Surface::Terminal) {
        divertOutput();
    } else if (extension == nullptr && refreshWindowState().isFullScreen) {
        display_->setFullScreen(true);
    }
}

void DisplayManager::divertOutput() {
    const Fd log = openHostLog();
    std::fflush(nullptr);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        if (isatty(stream) != 0) {
            diverted_[stream - 1] = Fd(fcntl(stream, F_DUPFD_CLOEXEC, 3));
            dup2(log.get(), stream);
        }
    }
}

void DisplayManager::close() {
    if (display_) {
        if (module_.surface == Surface::Window) {
            saveWindowState(refreshWindowState());
        }
        windowExtension_ = nullptr;
        signals::setCrashCleanupDisplay(nullptr);
        display_.reset();
    }
    std::fflush(nullptr);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        if (const Fd original = std::move(diverted_[stream - 1])) {
            dup2(original.get(), stream);
        }
    }
}

std::string DisplayManager::openFirstOf(const std::vector<ModuleInfo>& candidates) {
    std::vector<std::string> reasons;
    for (const ModuleInfo& candidate : candidates) {
        try {
            tryOpen(candidate, TrustPolicy::BundledOnly);
            break;
        } catch (const UntrustedModuleError&) {
            reasons.push_back(candidate.path.filename().native() + ": not confirmed");
        } catch (const Error& error) {
            reasons.emplace_back(error.what());
        }
    }
    return joinStrings(reasons, "; ");
}

void DisplayManager::openAny(const std::string& lastUsed) {
    std::vector<ModuleInfo> all = registry_.getModules(ModuleKind::Display);
    std::ranges::stable_sort(all, {}, [&](const ModuleInfo& display) {
        const bool terminal = display.surface == Surface::Terminal;
        return terminal && isOverSsh()                              ? 0
               : toLowerCase(display.name) == toLowerCase(lastUsed) ? 1
               : terminal                                           ? 3
                                                                    : 2;
    });
    if (const std::string reasons = openFirstOf(all); !display_) {
        throwError("no usable display: {}", reasons.empty() ? "none was found in lib/" : reasons);
    }
}

void DisplayManager::open(const ModuleInfo& requested, TrustPolicy trust) {
    try {
        tryOpen(requested, trust);
    } catch (const Error&) {
        if (!display_ && generation_ > 0) {
            openFirstOf({module_});
        }
        throw;
    }
}

std::vector<ModuleInfo> DisplayManager::others(int step) {
    registry_.read();
    std::vector<ModuleInfo> all = registry_.getModules(ModuleKind::Display);
    std::erase_if(all, [&](const ModuleInfo& other) { return other.path == module_.path; });
    std::rotate(all.begin(), std::ranges::upper_bound(all, module_.name, {}, &ModuleInfo::name),
                all.end());
    if (step < 0) {
        std::ranges::reverse(all);
    }
    return all;
}

std::string DisplayManager::cycle(int step) {
    const std::vector<ModuleInfo> candidates = others(step);
    const std::string reasons = openFirstOf(candidates);
    if (!display_) {
        tryOpen(ModuleInfo(module_), TrustPolicy::BundledOnly);
    }
    return candidates.empty() ? "another display: there is none" : reasons;
}

void DisplayManager::replaceLost() {
    close();
    std::vector<ModuleInfo> candidates = others(1);
    std::erase_if(candidates,
                  [&](const ModuleInfo& other) { return other.surface == module_.surface; });
    openFirstOf(candidates);
    if (!display_) {
        throwError("{}: the display has gone away", module_.path.filename().native());
    }
}

void DisplayManager::toggleFullScreen() {
    if (module_.surface == Surface::Window) {
        WindowState& state = refreshWindowState();
        state.isFullScreen = !state.isFullScreen;
        display_->setFullScreen(state.isFullScreen);
    }
}

WindowState& DisplayManager::refreshWindowState() {
    if (!windowState_) {
        windowState_ = loadWindowState();
    }
    if (windowExtension_ != nullptr) {
        windowExtension_->getState(display_.get(), &*windowState_);
    }
    return *windowState_;
}

} // namespace arcade
