#include "graphicals/ncurses/BoardRenderer.hpp"
#include "graphicals/ncurses/Curses.hpp"
#include "graphicals/ncurses/ImageLayer.hpp"
#include "graphicals/ncurses/KittyGraphics.hpp"
#include "graphicals/ncurses/SceneRenderer.hpp"
#include "graphicals/ncurses/TerminalConnection.hpp"

#include <arcade/device/Extensions.hpp>

#include <unistd.h>

#include <deque>
#include <exception>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

namespace arcade::terminal {

class TerminalDisplay final : public IDisplay {
public:
    ~TerminalDisplay() override {
        if (imageLayer_) {
            connection_->send(imageLayer_->deleteImages());
        }
    }

    const char* open() override {
        if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
            return "standard input and output are not a terminal";
        }
        try {
            const Point size = TerminalConnection::querySize(STDOUT_FILENO);
            curses_ = std::make_unique<Curses>(size);
            backBuffer_ = frontBuffer_ = Canvas(size, curses_->getCapabilities());
            connection_ = std::make_unique<TerminalConnection>(
                curses_->takeOutput(), Curses::getRestoreSequence(),
                curses_->getCapabilities().allowsGraphics);
            return nullptr;
        } catch (const std::exception& error) {
            errorMessage_ = error.what();
            return errorMessage_.c_str();
        }
    }

    [[nodiscard]] Point size() const override { return backBuffer_.getSize(); }

    void drawRect(Rect area, Color fill, Color border) override {
        if (fill != Color::Default) {
            backBuffer_.fillRect(area, U' ', Color::White, fill);
            coverImages(area);
        }
        if (border != Color::Default) {
            backBuffer_.drawOutline(area, border);
            for (const int edge : {0, 1}) {
                coverImages({area.x, area.y + edge * (area.height - 1), area.width, 1});
                coverImages({area.x + edge * (area.width - 1), area.y, 1, area.height});
            }
        }
    }

    void drawText(Point position, const char* text, Color color, Color background) override {
        backBuffer_.drawText(position, text, color, background);
        if (imageLayer_) {
            imageLayer_->cover({position.x, position.y, getColumnCount(text), 1});
        }
    }

    Placement drawGrid(Rect area, const Board& board) override {
        return boardRenderer_.drawBoard(backBuffer_, imageLayer_.get(), area, board);
    }

    /// The function of SceneExtension.
    static Placement drawScene(IDisplay* display, const Rect* area, const abi::SceneView* scene) {
        auto& self = *static_cast<TerminalDisplay*>(display);
        return self.imageLayer_ ? self.imageLayer_->drawScene(self.backBuffer_, *area, *scene)
                                : renderScene(self.backBuffer_, *area, *scene);
    }

    void present() override {
        std::swap(backBuffer_, frontBuffer_);
        backBuffer_.clear();
        boardRenderer_.endFrame();
        if (imageLayer_) {
            imageLayer_->endFrame();
        }
        hasUnsentFrame_ = true;
        sendFrame();
    }

    bool nextEvent(DeviceEvent& event) override {
        if (events_.empty()) {
            connection_->processIo(events_);
            updateSize();
            sendFrame();
        }
        if (events_.empty()) {
            return false;
        }
        event = events_.front();
        events_.pop_front();
        return true;
    }

    [[nodiscard]] Wait wait() const override { return connection_->getWait(); }

    void rescue() noexcept override {
        if (connection_) {
            connection_->restore();
        }
    }

private:
    void coverImages(Rect area) {
        if (imageLayer_) {
            imageLayer_->cover(area);
        }
    }

    /// Over a slow link, each frame replaces the unsent one until the link is free.
    void sendFrame() {
        if (hasUnsentFrame_ && !connection_->isBusy()) {
            hasUnsentFrame_ = false;
            curses_->drawFrame(frontBuffer_);
            const std::string images = imageLayer_ ? imageLayer_->encodeFrame() : "";
            if (images.empty()) {
                return connection_->send(curses_->takeOutput());
            }
            curses_->moveCursorHome();
            connection_->send(kitty::synchronizeOutput(curses_->takeOutput() + images + "\033[H"));
        }
    }

    /// Also switches to images when the terminal confirms that it has them.
    void updateSize() {
        const Point currentSize = connection_->getSize();
        const Point cellSize = connection_->getGraphicsCellSize();
        const Point previousCellSize = imageLayer_ ? imageLayer_->getCellSize() : Point{};
        if ((currentSize == size() && cellSize == previousCellSize) || connection_->isLost()) {
            return;
        }
        if (imageLayer_) {
            connection_->send(std::exchange(imageLayer_, nullptr)->deleteImages());
        }
        if (cellSize != Point{}) {
            imageLayer_ = std::make_unique<ImageLayer>(currentSize, cellSize);
        }
        if (currentSize != size()) {
            curses_->resize(currentSize);
        }
        backBuffer_ = frontBuffer_ = Canvas(currentSize, curses_->getCapabilities());
        hasUnsentFrame_ = false;
        events_.push_back({DeviceEvent::Kind::Redraw});
    }

    std::unique_ptr<Curses> curses_;
    std::unique_ptr<TerminalConnection> connection_;
    Canvas backBuffer_, frontBuffer_;
    BoardRenderer boardRenderer_;
    /// Null unless the terminal has the kitty graphics protocol.
    std::unique_ptr<ImageLayer> imageLayer_;
    std::deque<DeviceEvent> events_;
    std::string errorMessage_;
    bool hasUnsentFrame_ = false;
};

} // namespace arcade::terminal

ARCADE_DISPLAY(arcade::terminal::TerminalDisplay, "Terminal", arcade::Surface::Terminal)
ARCADE_DEVICE_EXTENSION(arcade::SceneExtension{arcade::terminal::TerminalDisplay::drawScene})
