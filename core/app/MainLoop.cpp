#include "core/app/MainLoop.hpp"

#include "core/app/SettingsCheck.hpp"
#include "core/app/ui/Dialog.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/Bundled.hpp"
#include "core/engine/modules/Package.hpp"
#include "core/os/Paths.hpp"
#include "core/os/Signals.hpp"
#include "core/render/Drawing.hpp"
#include "core/render/Png.hpp"

#include <algorithm>
#include <csignal>

namespace arcade {

MainLoop::MainLoop(AppContext& context, MainLoopExtension* extension)
    : context_(context), extension_(extension) {
    signals::install();
    context.previews.deferSubprocesses();
    std::ranges::for_each(context.settingsErrors, printError);
    const std::string& displayName = context.launch.display;
    if (displayName.empty()) {
        context.displays.openAny(context.settings.getSettings().display);
    } else {
        // A bundled name such as `sdl2` must not load a third-party file that shadows it.
        const bool isBundledName = std::ranges::contains(
            getBundledDevices(), toLowerCase(displayName), &BundledDevice::name);
        context.displays.open(context.registry.find(displayName, ModuleKind::Display),
                              isBundledName ? TrustPolicy::BundledOnly : TrustPolicy::UserApproved);
    }
    displayGeneration_ = context.displays.getGeneration();
}

void MainLoop::run() {
    try {
        runLoop();
    } catch (...) {
        shutDown();
        throw;
    }
    shutDown();
}

void MainLoop::runLoop() {
    // Any step may close the last screen.
    constexpr void (MainLoop::* steps[])() = {&MainLoop::handleSignals, &MainLoop::handleEvents,
                                              &MainLoop::update, &MainLoop::wait};
    for (std::size_t step = 0; context_.screens.getActive() != nullptr;
         step = (step + 1) % std::size(steps)) {
        std::invoke(steps[step], this);
    }
}

void MainLoop::shutDown() {
    context_.navigator.quit();
    context_.screens.destroyClosedScreens();
    context_.displays.close();
    std::ranges::for_each(deferredErrors_, printError);
    context_.reaper.takeSuspended({});
    // The timeout lets a responsive game handle QUIT, and does not delay exit after a hangup.
    for (const TimePoint deadline = Clock::now() + 500ms;
         !context_.reaper.isEmpty() && Clock::now() < deadline;) {
        try {
            context_.reaper.update();
        } catch (const GameFault& fault) {
            printError(fmt::format("{} (log: {})", fault.what(), fault.writeLog()));
        }
        context_.reaper.registerPollSources(poller_);
        poller_.addDeadline(context_.reaper.isEmpty() ? TimePoint{} : deadline);
        poller_.wait();
    }
    context_.saves.flush();
    context_.scores.flush();
}

void MainLoop::handleSignals() {
    // A window display stays open when the controlling terminal hangs up.
    const bool isHangup = signals::consumeSignal(SIGHUP) &&
                          context_.displays.getModule().surface == Surface::Terminal;
    if (isHangup || signals::consumeSignal(SIGINT) || signals::consumeSignal(SIGTERM) ||
        signals::consumeSignal(SIGQUIT)) {
        context_.navigator.quit();
    } else if (signals::consumeSignal(SIGTSTP)) {
        suspend(false);
    }
}

void MainLoop::suspend(bool wholeProcessGroup) {
    context_.screens.getActive()->interrupt();
    const ModuleInfo display = context_.displays.getModule();
    if (display.surface == Surface::Terminal) {
        context_.displays.close();
    }
    signals::suspend(wholeProcessGroup);
    if (context_.displays.get() == nullptr) {
        context_.displays.open(display, TrustPolicy::BundledOnly);
    }
}

void MainLoop::handleEvents() {
    // Bounded, so that continuous input cannot delay drawing.
    constexpr int maxEventCount = 4096;
    DeviceEvent event;
    int count = 0;
    while (context_.screens.getActive() != nullptr && ++count < maxEventCount &&
           (context_.displays.get()->nextEvent(event) ||
            context_.gamepads.pollEvent(event, poller_))) {
        handleDeviceEvent(event);
    }
    if (count == maxEventCount) {
        poller_.wakeImmediately();
    }
    context_.input.advance(Clock::now());
    dispatchInputEvents();
}

void MainLoop::handleDeviceEvent(const DeviceEvent& event) {
    using enum DeviceEvent::Kind;
    if (event.kind == Close ||
        (event.kind == Lost && context_.displays.getModule().surface == Surface::Terminal)) {
        return context_.navigator.quit();
    }
    if (event.kind == Lost) {
        context_.displays.replaceLost();
    } else if (event.kind == Redraw) {
        needsRedraw_ = true;
    } else if (event.kind == PadAdded) {
        context_.notifications.showInfo(
            fmt::format("Pad {}: {}", event.pad + 1, context_.gamepads.getPadName(event.pad)));
    } else if (event.kind == PadRemoved) {
        context_.notifications.showInfo(fmt::format("Pad {} was unplugged", event.pad + 1));
    }
    dispatchInputEvents();
    context_.input.feed(event, Clock::now());
    dispatchInputEvents();
}

void MainLoop::dispatchInputEvents() {
    while (Screen* screen = context_.screens.getActive()) {
        handleDisplayChange();
        context_.input.setMode(screen->getInputMode());
        const std::optional<InputEvent> event = context_.input.next();
        if (!event) {
            return;
        }
        needsRedraw_ = needsRedraw_ || !screen->forwardsEventToGame(*event);
        if (event->kind == InputEvent::Kind::Interrupted) {
            screen->interrupt();
        } else if (event->kind == InputEvent::Kind::Release) {
            // The matching press may have gone to a screen that is no longer active.
            std::ranges::for_each(context_.screens.getAll(),
                                  [&](Screen* openScreen) { openScreen->handleEvent(*event); });
        } else if ((event->kind != InputEvent::Kind::Press ||
                    !runHostCommand(event->target.command)) &&
                   isDisplayLargeEnough()) {
            screen->handleEvent(*event);
        }
    }
}

bool MainLoop::runHostCommand(Command command) {
    switch (command) {
    case Command::Quit: context_.navigator.quit(); break;
    case Command::NextDisplay: context_.devices.cycleDisplay(1); break;
    case Command::PreviousDisplay: context_.devices.cycleDisplay(-1); break;
    case Command::FullScreen: context_.displays.toggleFullScreen(); break;
    case Command::Screenshot: saveScreenshot(); break;
    case Command::Mute:
        context_.audio.stopTones();
        context_.settings.change({{{"sound", "mute"}, !context_.settings.getSettings().mute}},
                                 SyncMode::NoSync);
        context_.notifications.showInfo(context_.settings.getSettings().mute ? "Sound off"
                                                                             : "Sound on");
        break;
    case Command::Suspend:
        if (context_.displays.getModule().surface == Surface::Terminal) {
            suspend(true);
        }
        break;
    default: return false;
    }
    return true;
}

void MainLoop::handleDisplayChange() {
    if (context_.displays.get() == nullptr) {
        throwError("no display could be opened again");
    }
    if (std::exchange(displayGeneration_, context_.displays.getGeneration()) !=
        displayGeneration_) {
        context_.input.onDisplayChanged(Clock::now());
        context_.screens.getActive()->onDisplayChanged();
        context_.notifications.showInfo("Display: " + context_.displays.getModule().title);
        needsRedraw_ = true;
    }
}

void MainLoop::update() {
    std::vector<Path> changes = context_.watcher.readChanges(poller_);
    context_.navigator.addLibraryForChangedAssets(changes);
    if (std::ranges::any_of(changes, [](const Path& file) {
            return file.extension() == ".so" || isPackagePath(file);
        })) {
        context_.registry.rescan();
        for (const Path& file : changes) {
            context_.previews.invalidate(file);
            std::ranges::for_each(context_.screens.getAll(),
                                  [&](Screen* screen) { screen->onFileChanged(file); });
        }
        needsRedraw_ = true;
    }
    try {
        context_.reaper.update();
    } catch (const GameFault& fault) {
        context_.navigator.openDialog(
            makeMessageDialog(getShortName(fault.file) + " has stopped",
                              {fault.getSummary(), "", "Log: " + fault.writeLog()}));
        needsRedraw_ = true;
    }
    context_.saves.update();
    bool changed = context_.scores.update();
    changed = context_.previews.update() || changed;
    for (Screen* screen : context_.screens.getAll()) {
        changed = screen->update() || changed;
    }
    changed = (extension_ != nullptr && extension_->update(poller_)) || changed;
    if (hasDrawn_ && !hasCheckedSettings_) {
        if (const auto errors = checkGameSettings(context_)) {
            // A terminal display hides standard error, so printing is deferred until it closes.
            if (context_.displays.getModule().surface == Surface::Terminal) {
                deferredErrors_ = *errors;
            } else {
                std::ranges::for_each(*errors, printError);
            }
            context_.settingsErrors.append_range(*errors);
            hasCheckedSettings_ = true;
            changed = changed || !errors->empty();
        } else if (!context_.registry.isComplete()) {
            poller_.wakeImmediately();
        }
    }
    needsRedraw_ = context_.notifications.update() || changed || needsRedraw_;
}

bool MainLoop::isDisplayLargeEnough() const {
    return Screen::minSize.inside(context_.navigator.getCanvasSize().x + 1,
                                  context_.navigator.getCanvasSize().y + 1);
}

void MainLoop::draw() {
    IDisplay& display = *context_.displays.get();
    context_.navigator.setCanvasSize(display.size());
    if (isDisplayLargeEnough()) {
        Screen& screen = *context_.screens.getActive();
        screen.setFooterRowCount(std::max(
            context_.notifications.countFooterRows(display.size().x, screen.getSidebarArea()),
            extension_ != nullptr ? extension_->countFooterRows(display.size()) : 0));
        DisplayCanvas canvas = context_.displays.getCanvas();
        screen.draw(canvas);
        if (extension_ != nullptr) {
            extension_->draw(display);
        }
        context_.notifications.draw(display, screen.getSidebarArea());
    } else {
        context_.screens.getActive()->interrupt();
        drawTooSmall(display, Screen::minSize);
    }
    display.present();

    // The remaining work is deferred until after present(), to keep frame latency low.
    context_.screens.destroyClosedScreens();
    for (const Feedback feedback : context_.navigator.takeFeedback()) {
        context_.devices.playFeedback(feedback);
    }
    if (context_.previews.resumeSubprocesses()) {
        needsRedraw_ = true;
        poller_.wakeImmediately();
    }
    if (const std::string& name = context_.displays.getModule().name;
        !isOverSsh() && name != context_.settings.getSettings().display) {
        context_.settings.change({{{"display"}, name}}, SyncMode::NoSync);
    }
    if (!hasDrawn_ && context_.screens.getActive()->isReady()) {
        hasDrawn_ = true;
        context_.scores.requestSync();
        for (const Path& directory : context_.registry.getDirectories()) {
            context_.watcher.add(directory);
        }
        context_.gamepads.loadBundledModule();
    }
}

void MainLoop::applyScreenActivity() {
    const Screen::Activity activity = context_.screens.getActive()->getActivity();
    if (std::exchange(activity_, activity) != activity && activity == Screen::Activity::Idle) {
        context_.audio.stopTones();
    }
    context_.gamepads.updateScreenSaver(activity == Screen::Activity::Running,
                                        context_.input.usesPad());
}

void MainLoop::wait() {
    applyScreenActivity();
    if (std::exchange(needsRedraw_, false)) {
        draw();
        // Drawing can leave events queued inside the display's library, where poll cannot see them.
        if (DeviceEvent event; context_.displays.get()->nextEvent(event)) {
            handleDeviceEvent(event);
            return;
        }
    }
    signals::registerPollSources(poller_);
    poller_.add(context_.displays.get()->wait());
    poller_.addDeadline(context_.input.getDeadline());
    context_.gamepads.registerPollSources(poller_);
    context_.watcher.registerPollSources(poller_);
    context_.notifications.registerPollSources(poller_);
    context_.previews.registerPollSources(poller_);
    context_.scores.registerPollSources(poller_);
    context_.saves.registerPollSources(poller_);
    context_.reaper.registerPollSources(poller_);
    for (const Screen* screen : context_.screens.getAll()) {
        screen->registerPollSources(poller_);
    }
    if (extension_ != nullptr) {
        extension_->registerPollSources(poller_);
    }
    poller_.wait();
}

void MainLoop::saveScreenshot() {
    try {
        Raster raster(Raster::defaultWidth, Raster::defaultHeight);
        context_.navigator.setCanvasSize(raster.size());
        context_.screens.getActive()->draw(raster);
        // Restores the display's canvas size and layout, which pointer coordinates refer to.
        draw();
        raster.renderFrame();
        const Path file = getDataDirectory() / "screenshots" / (makeTimestamp() + ".png");
        replaceFile(file, encodePng(raster));
        context_.notifications.showInfo("Saved " + file.native());
    } catch (const std::runtime_error& error) {
        context_.notifications.showWarning(error.what());
    }
}

} // namespace arcade
