#include "core/app/devices/GamepadManager.hpp"

#include "core/base/Error.hpp"

#include <chrono>
#include <utility>

namespace arcade {

void GamepadManager::loadBundledModule() {
    loadFirstBundledModule(*this, registry_.getModules(ModuleKind::Gamepads));
}

void GamepadManager::loadModule(const ModuleInfo& module, TrustPolicy trust) {
    Device<IGamepads> gamepads = loader_.create<IGamepads>(module, trust);
    gamepads_.reset();
    isScreenSaverInhibited_ = false;
    if (const char* reason = gamepads->open()) {
        throwError("{}: {}", module.path.filename().native(), reason);
    }
    gamepads_ = std::move(gamepads);
    screenSaver_ = loader_.findExtension<ScreenSaverExtension>(module);
    pollDeadline_ = TimePoint{};
}

bool GamepadManager::pollEvent(DeviceEvent& event, const Poller& poller) {
    if (!gamepads_ ||
        !(poller.isReady(wait_.descriptor) || (pollDeadline_ && *pollDeadline_ <= Clock::now()))) {
        return false;
    }
    if (gamepads_->nextEvent(event)) {
        return true;
    }
    wait_ = gamepads_->wait();
    pollDeadline_.reset();
    if (wait_.milliseconds >= 0) {
        pollDeadline_ = Clock::now() + std::chrono::milliseconds(wait_.milliseconds);
    }
    return false;
}

void GamepadManager::registerPollSources(Poller& poller) const {
    if (gamepads_) {
        poller.addReadable(wait_.descriptor);
        poller.addDeadline(pollDeadline_);
    }
}

void GamepadManager::updateScreenSaver(bool isGameRunning, bool isPadInUse) {
    const bool isInhibited = isGameRunning && (isPadInUse || isScreenSaverInhibited_);
    if (gamepads_ && screenSaver_ != nullptr && isInhibited != isScreenSaverInhibited_) {
        isScreenSaverInhibited_ = isInhibited;
        screenSaver_->setInhibited(gamepads_.get(), isInhibited);
    }
}

} // namespace arcade
