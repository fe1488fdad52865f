#include "XServer.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <algorithm>
#include <csignal>
#include <span>

namespace arcade::rig {
namespace {

bool hasTitle(Display* display, Window window) {
    XTextProperty title{};
    const bool found = XGetWMName(display, window, &title) != 0 && title.nitems > 0;
    XFree(title.value);
    return found;
}

Window findTopmostTitledWindow(Display* display, Window parent) {
    Window root = 0, grandparent = 0, *children = nullptr, found = 0;
    unsigned count = 0;
    XQueryTree(display, parent, &root, &grandparent, &children, &count);
    for (const Window child : std::span(children, count)) {
        XWindowAttributes attributes{};
        if (XGetWindowAttributes(display, child, &attributes) != 0 &&
            attributes.map_state == IsViewable && attributes.width > 1) {
            const Window match =
                hasTitle(display, child) ? child : findTopmostTitledWindow(display, child);
            found = match != 0 ? match : found;
        }
    }
    XFree(children);
    return found;
}

} // namespace

struct XServer::Connection {
    std::unique_ptr<Display, int (*)(Display*)> display;
};

int Picture::count(std::uint32_t color) const {
    return static_cast<int>(std::ranges::count(pixels, color));
}

XServer::XServer(Manager manager, Point size, Arguments options) {
    const std::string geometry = std::to_string(size.x) + "x" + std::to_string(size.y) + "x24";
    options.insert(options.begin(), {"Xvfb", "-displayfd", "1", "-screen", "0", geometry,
                                     "-nolisten", "tcp", "-noreset"});
    server_ = std::make_unique<Process>(home_.command(options));
    if (!waitForCondition([&] { return server_->out().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start: " + server_->err());
    }
    name_ = ":" + std::to_string(std::stoi(server_->out()));
    connection_ =
        std::make_unique<Connection>(Connection{{XOpenDisplay(name_.c_str()), XCloseDisplay}});
    if (!connection_->display) {
        throw std::runtime_error("cannot connect to Xvfb at " + name_);
    }
    // A window may be destroyed between two requests.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });

    if (manager == Manager::Openbox) {
        manager_ = std::make_unique<Process>(
            on(home_.command({"openbox", "--sm-disable", "--startup", "touch ready"})));
        if (!waitForCondition([&] { return exists(home_.path() / "ready"); })) {
            throw std::runtime_error("openbox did not start: " + manager_->err());
        }
    }
}

XServer::~XServer() {
    stop();
}

void XServer::stop() {
    connection_.reset();
    manager_.reset();
    if (server_) {
        server_->signal(SIGTERM); // So that it removes its socket.
        static_cast<void>(server_->wait());
        server_.reset();
    }
}

unsigned long XServer::window() const {
    Display* display = connection_->display.get();
    return findTopmostTitledWindow(display, DefaultRootWindow(display));
}

bool XServer::focusWindow(unsigned long previous) const {
    Display* display = connection_->display.get();
    return waitForCondition([&] {
        const Window target = window();
        if (target == 0 || target == previous) {
            return false;
        }
        Window focused = 0;
        int revertTo = 0;
        XSetInputFocus(display, target, RevertToPointerRoot, CurrentTime);
        XGetInputFocus(display, &focused, &revertTo);
        return focused == target;
    });
}

Picture XServer::picture() const {
    Display* display = connection_->display.get();
    const Window target = window();
    XWindowAttributes attributes{};
    if (target == 0 || XGetWindowAttributes(display, target, &attributes) == 0) {
        return {};
    }
    XImage* image = XGetImage(display, target, 0, 0, static_cast<unsigned>(attributes.width),
                              static_cast<unsigned>(attributes.height), AllPlanes, ZPixmap);
    if (image == nullptr) {
        return {};
    }
    const auto* first = reinterpret_cast<const std::uint32_t*>(image->data);
    Picture picture{image->width, image->height, {first, first + image->width * image->height}};
    XDestroyImage(image);
    for (std::uint32_t& pixel : picture.pixels) {
        pixel &= 0xffffff;
    }
    return picture;
}

bool XServer::waitFor(std::uint32_t color) const {
    return waitForCondition([&] { return picture().count(color) > 0; });
}

void XServer::movePointer(Point position) const {
    xdotool({"mousemove", "--window", std::to_string(window()), std::to_string(position.x),
             std::to_string(position.y)});
}

void XServer::xdotool(Arguments arguments) const {
    // With current keymaps xdotool adds Alt to a function key's name, so it gets the keycode.
    for (int number = 1; number <= 12; ++number) {
        std::ranges::replace(arguments, "F" + std::to_string(number),
                             std::to_string(number <= 10 ? 66 + number : 84 + number));
    }
    arguments.insert(arguments.begin(), "xdotool");
    if (const Result result = run(on(home_.command(arguments))); result.status != 0) {
        throw std::runtime_error("xdotool " + arguments[1] + " failed: " + result.err);
    }
}

} // namespace arcade::rig
