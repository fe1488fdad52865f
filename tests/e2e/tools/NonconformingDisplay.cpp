// The guide's display, which conforms to the contract except for `selectedViolation`.
#include "Violation.hpp"

#include <arcade/device/IDisplay.hpp>

#undef ARCADE_DISPLAY
#define ARCADE_DISPLAY(Class, title, surface)
#include "docs/examples/PlainDisplay.cpp"

#include <csignal>
#include <cstdlib>

class NonconformingDisplay : public PlainDisplay {
public:
    const char* open() override {
        if (isViolation("exits")) {
            std::exit(1);
        }
        if (isViolation("signal")) {
            std::signal(SIGINT, SIG_IGN);
        }
        if (termios modes{}; isViolation("modes") && tcgetattr(STDIN_FILENO, &modes) == 0) {
            modes.c_lflag ^= ECHO;
            tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        }
        return PlainDisplay::open();
    }

    Point size() const override {
        return isViolation("small") ? Point{40, 12} : PlainDisplay::size();
    }

    void drawText(Point at, const char* text, Color color, Color background) override {
        if (isViolation("unclipped") && at.x < 0) {
            std::abort();
        }
        PlainDisplay::drawText(at, text, color, background);
    }

    Placement drawGrid(Rect area, const Board& board) override {
        return isViolation("nowhere") ? Placement{} : PlainDisplay::drawGrid(area, board);
    }

    bool nextEvent(DeviceEvent& event) override {
        return isViolation("endless") || (!isViolation("deaf") && PlainDisplay::nextEvent(event));
    }

    void rescue() noexcept override {
        if (!isViolation("norescue")) {
            PlainDisplay::rescue();
        }
    }
};

ARCADE_DEVICE(Display, NonconformingDisplay, "Nonconforming", Surface::Terminal)
