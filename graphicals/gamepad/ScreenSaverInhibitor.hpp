#pragma once

#include <memory>

struct DBusConnection;
struct xcb_connection_t;

namespace arcade {

/// Keeps the screen saver off while it exists, under any display, a terminal included. Each request
/// ends with its connection, so a crash cannot leave the screen saver disabled.
class ScreenSaverInhibitor {
public:
    ScreenSaverInhibitor();
    ScreenSaverInhibitor(const ScreenSaverInhibitor&) = delete;
    ScreenSaverInhibitor& operator=(const ScreenSaverInhibitor&) = delete;
    ~ScreenSaverInhibitor();

private:
    struct Disconnect {
        void operator()(DBusConnection* connection) const;
        void operator()(xcb_connection_t* connection) const;
    };

    void inhibitOnSessionBus();
    void inhibitOnXServer();

    std::unique_ptr<DBusConnection, Disconnect> busConnection_;
    std::unique_ptr<xcb_connection_t, Disconnect> xConnection_;
};

} // namespace arcade
