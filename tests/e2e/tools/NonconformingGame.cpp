// A game that conforms to the contract except for `selectedViolation`.
#include "Violation.hpp"

#include <arcade/Game.hpp>

#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

using namespace arcade;

namespace {

class NonconformingGame : public IGameModule {
public:
    void init() override { over_ = isViolation("over"); }

    void processEvent(GameEvent event) override {
        if (event == GameEvent::PAUSE && !isViolation("nopause")) {
            paused_ = !paused_ || isViolation("stuck");
        } else if (event == GameEvent::ACTION && last_ == GameEvent::LEFT && isViolation("combo")) {
            std::abort();
        }
        last_ = event;
    }

    void update() override {
        updates_ += paused_ && !isViolation("restless") ? 0 : 1;
        over_ = over_ || (isViolation("staysover") && updates_ >= 600);
        if (isViolation("mkdir")) {
            mkdir("saves", 0700);
        }
        if (isViolation("socket")) {
            socket(AF_UNIX, SOCK_STREAM, 0);
        }
        if (isViolation("slow")) {
            for (const long start = readCpuMicroseconds();
                 readCpuMicroseconds() - start < 25'000;) {
            }
        }
    }

    bool isGameOver() const override { return over_; }
    std::string getName() const override { return "Nonconforming"; }
    int getScore() const override { return updates_ + (isViolation("pid") ? gettid() : 0); }
    bool isPaused() const override { return paused_; }

    void reset() override {
        if (isViolation("resetthrows")) {
            throw 1;
        }
        over_ = over_ && isViolation("staysover");
        updates_ = isViolation("keepsscore") ? updates_ : 0;
    }

    std::vector<std::vector<Cell>> getGrid() const override {
        draws_ += isViolation("counts") ? 1 : 0;
        return {{{CellType::FOOD, isViolation("colour") ? '\1' : ' '}},
                std::vector<Cell>(1 + std::size_t(draws_ > 100))};
    }
    std::vector<GameEntity> getEntities() const override { return {}; }

private:
    /// The game's clocks are virtual, but getrusage() is not.
    static long readCpuMicroseconds() {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 +
               usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    }

    int updates_ = 0;
    mutable int draws_ = 0;
    bool over_ = false, paused_ = false;
    GameEvent last_ = GameEvent::NONE;
};

struct InvalidMetadataGame : Game {
    static void describe(About& about) {
        about.actions = {{"jump", "Spcae"}};
        about.tiles = {{'r', nullptr, Color::Red, "## #"}};
    }
    void start() override {
        if (isViolation("carelessstart")) {
            std::abort();
        }
    }
    void tick(const Input& /*input*/) override {
        if (ticks() < 0) {
            const Tone unplayed[17]{};
            playTune(unplayed);
        }
    }
    void draw(Frame& frame) const override { frame.board(2, 2, ownTile(3)); }
};

bool isSdkGame() {
    return isViolation("careless") || isViolation("carelessstart");
}

} // namespace

ARCADE_EXPORT IGameModule* createGame() {
    return isSdkGame() ? static_cast<IGameModule*>(new GameAdapter<InvalidMetadataGame>)
                       : new NonconformingGame;
}

ARCADE_EXPORT void destroyGame(IGameModule* game) {
    delete game;
}

ARCADE_EXPORT const void* queryGameExtension(const char* name) {
    return isSdkGame() ? GameAdapter<InvalidMetadataGame>::queryExtension(name) : nullptr;
}
