#include "graphicals/gamepad/ScreenSaverInhibitor.hpp"

#include <SDL.h>
#include <dbus/dbus.h>
#include <xcb/screensaver.h>
#include <xcb/xcb.h>

#include <cstdlib>
#include <memory>
#include <string>

namespace arcade {
namespace {

/// Empty if there is no session bus. libdbus's own lookup would start one.
std::string getSessionBusAddress() {
    if (const char* address = std::getenv("DBUS_SESSION_BUS_ADDRESS")) {
        return address;
    }
    const char* runtimeDirectory = std::getenv("XDG_RUNTIME_DIR");
    return runtimeDirectory != nullptr ? std::string("unix:path=") + runtimeDirectory + "/bus" : "";
}

using BusMessage = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

BusMessage makeMethodCall(const char* service, const char* path, const char* method) {
    return {dbus_message_new_method_call(service, path, service, method), dbus_message_unref};
}

/// Only the SDL2 display has a Wayland surface, which the idle-inhibit protocol needs.
bool hasWaylandWindow() {
    const char* driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && SDL_strcmp(driver, "wayland") == 0;
}

} // namespace

ScreenSaverInhibitor::ScreenSaverInhibitor() {
    inhibitOnSessionBus();
    inhibitOnXServer();
    if (hasWaylandWindow()) {
        SDL_DisableScreenSaver();
    }
}

ScreenSaverInhibitor::~ScreenSaverInhibitor() {
    if (hasWaylandWindow()) {
        SDL_EnableScreenSaver();
    }
}

void ScreenSaverInhibitor::inhibitOnSessionBus() {
    if (const std::string address = getSessionBusAddress(); !address.empty()) {
        busConnection_.reset(dbus_connection_open_private(address.c_str(), nullptr));
    }
    const BusMessage hello = makeMethodCall(DBUS_SERVICE_DBUS, DBUS_PATH_DBUS, "Hello");
    const BusMessage inhibit =
        makeMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "Inhibit");
    const char* application = "ARCADE";
    const char* reason = "Playing with a gamepad";
    if (busConnection_ && hello && inhibit &&
        dbus_message_append_args(inhibit.get(), DBUS_TYPE_STRING, &application, DBUS_TYPE_STRING,
                                 &reason, DBUS_TYPE_INVALID) != 0) {
        // The replies are not needed, so a slow service does not stall the game.
        dbus_connection_send(busConnection_.get(), hello.get(), nullptr);
        dbus_connection_send(busConnection_.get(), inhibit.get(), nullptr);
        dbus_connection_flush(busConnection_.get());
    }
}

void ScreenSaverInhibitor::inhibitOnXServer() {
    // Unlike Xlib, XCB does not exit the process when the server is gone. After an error, its calls
    // do nothing.
    xConnection_.reset(xcb_connect(nullptr, nullptr));
    xcb_screensaver_suspend(xConnection_.get(), 1);
    xcb_flush(xConnection_.get());
}

void ScreenSaverInhibitor::Disconnect::operator()(DBusConnection* connection) const {
    dbus_connection_close(connection);
    dbus_connection_unref(connection);
}

void ScreenSaverInhibitor::Disconnect::operator()(xcb_connection_t* connection) const {
    xcb_disconnect(connection);
}

} // namespace arcade
