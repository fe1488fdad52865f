#include "XvfbDisplay.hpp"

#include "core/base/Error.hpp"
#include "core/os/Files.hpp"
#include "graphicals/raster/PixelRect.hpp"

#include <sys/mman.h>

#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>

namespace arcade::bench {

struct XvfbDisplay::Connection {
    std::unique_ptr<Display, int (*)(Display*)> display;
};

XvfbDisplay::XvfbDisplay(Point size)
    : size_(size), server_(rig::XServer::Manager::Openbox, size, {"-fbdir", directory_.path()}),
      connection_(new Connection{{XOpenDisplay(server_.name().c_str()), XCloseDisplay}}) {
    const Fd file = openFile(directory_.path() / "Xvfb_screen0", O_RDONLY);
    void* address = mmap(nullptr, getFileSize(file), PROT_READ, MAP_SHARED, file.get(), 0);
    checkSyscall(address == MAP_FAILED ? -1 : 0, "mmap");
    mapping_ = {static_cast<char*>(address), getFileSize(file)};
    // The file is a header, then the pixels.
    pixels_ = reinterpret_cast<std::uint32_t*>(mapping_.data() + mapping_.size()) - size.x * size.y;
}

XvfbDisplay::~XvfbDisplay() {
    munmap(mapping_.data(), mapping_.size());
}

void XvfbDisplay::setKey(const char* key, bool down) const {
    Display* display = connection_->display.get();
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(key)), down ? 1 : 0, 0);
    XFlush(display);
}

void XvfbDisplay::tapKey(const char* key) const {
    setKey(key, true);
    // RetroArch polls its keys once a frame.
    std::this_thread::sleep_for(rig::Duration(50));
    setKey(key, false);
}

int XvfbDisplay::countDominantSamples(int shift) const {
    constexpr int spacing = 37;
    int sampleCount = 0;
    for (int y = 0; y < size_.y; y += spacing) {
        for (int x = 0; x < size_.x; x += spacing) {
            const std::uint32_t pixel = pixels_[y * size_.x + x];
            const std::uint32_t channel = pixel >> shift & 0xff;
            const std::uint32_t otherChannels =
                (pixel >> 16 & 0xff) + (pixel >> 8 & 0xff) + (pixel & 0xff) - channel;
            sampleCount += channel > 100 && 10 * channel > 11 * otherChannels ? 1 : 0;
        }
    }
    return sampleCount;
}

double XvfbDisplay::measureFrameRate(const std::function<void()>& workload) const {
    // The rectangles of one frame are at most this many milliseconds apart, and never overlap. A
    // frame caused by a key can follow the previous frame sooner than that.
    constexpr unsigned long maxGapInFrameMs = 3;
    Display* display = connection_->display.get();
    int firstEvent = 0, firstError = 0;
    XDamageQueryExtension(display, &firstEvent, &firstError);
    const auto damage = XDamageCreate(display, server_.window(), XDamageReportRawRectangles);
    XSync(display, 1);
    workload();
    XDamageDestroy(display, damage);
    XSync(display, 0);

    int gaps = 0;
    unsigned long first = 0, last = 0;
    std::vector<PixelRect> frameRects;
    for (XEvent event; XCheckTypedEvent(display, firstEvent + XDamageNotify, &event) != 0;) {
        XDamageNotifyEvent report;
        std::memcpy(&report, &event, sizeof report);
        const PixelRect rect{report.area.x, report.area.y, report.area.width, report.area.height};
        const auto overlaps = [&](PixelRect other) { return !rect.intersect(other).empty(); };
        if (frameRects.empty()) {
            first = report.timestamp;
        } else if (report.timestamp - last > maxGapInFrameMs ||
                   std::ranges::any_of(frameRects, overlaps)) {
            ++gaps;
            frameRects.clear();
        }
        frameRects.push_back(rect);
        last = report.timestamp;
    }
    return 1000.0 * gaps / static_cast<double>(last - first);
}

} // namespace arcade::bench
