#pragma once

#include "tests/support/Wait.hpp"

#include <arcade/device/IAudio.hpp>
#include <arcade/device/IDisplay.hpp>
#include <arcade/device/IGamepads.hpp>

#include <dlfcn.h>
#include <gmock/gmock.h>
#include <poll.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace arcade {

template <class Interface> using Device = std::unique_ptr<Interface, void (*)(Interface*)>;

/// A new object from lib/arcade_NAME.so. `kind` is the suffix of its exported symbols.
template <class Interface>
Device<Interface> createDevice(const std::string& name, const std::string& kind) {
    const std::string path = ARCADE_OUTPUT_DIR "/lib/arcade_" + name + ".so";
    void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_NODELETE);
    if (library == nullptr) {
        throw std::runtime_error(dlerror());
    }
    return {reinterpret_cast<Interface* (*)()>(dlsym(library, ("create" + kind).c_str()))(),
            reinterpret_cast<void (*)(Interface*)>(dlsym(library, ("destroy" + kind).c_str()))};
}

/// Returns the next event, polling as the host does. Throws if the device never wakes for one.
template <class Source> DeviceEvent waitForEvent(Source& source) {
    constexpr auto defaultTimeout = static_cast<int>(rig::defaultTimeout.count());
    DeviceEvent event;
    const auto pollEvent = [&] {
        if (source.nextEvent(event)) {
            return true;
        }
        const Wait wait = source.wait();
        pollfd watched{wait.descriptor, POLLIN, 0};
        poll(&watched, 1, wait.milliseconds < 0 ? defaultTimeout : wait.milliseconds);
        return false;
    };
    if (!rig::waitForCondition(pollEvent)) {
        throw std::runtime_error("timed out waiting for a device event");
    }
    return event;
}

} // namespace arcade
