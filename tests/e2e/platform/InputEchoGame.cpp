// Shows and prints the input that it gets. `+u` is a press of up, `-u` its release and `+U` the
// second player's press. The one purple cell, which has an @, is at 7,4.

#include <arcade/Game.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>

using namespace arcade;

class InputEchoGame : public Game {
public:
    static void describe(About& about) {
        about.id = "inputechogame";
        about.players = 2;
        about.options = {{"players", "one,two"}, {"sound", "off,on"}};
        about.actions = {{"signal", "H,Pad:Y,>"}};
    }

    void start() override { setPlayers(option(0) + 1); }

    void tick(const Input& input) override {
        for (const ActionEvent event : input) {
            const char* letters = event.player == 0 ? "udlrasetH" : "UDLRASETH";
            const std::string word{event.pressed ? '+' : '-',
                                   letters[static_cast<int>(event.action)]};
            eventLog_ += word;
            if (event.pressed && option(1) == 1) {
                constexpr int durationMs = 60'000;
                play({440, 440, durationMs});
            }
            std::fputs(word.c_str(), stdout);
            std::fflush(stdout);
        }
        pointer_ = input.pointer();
        wheel_ += input.wheel();
    }

    void draw(Frame& frame) const override {
        constexpr std::size_t maxLength = 16;
        frame.board(11, 6, Look().on(Color::Shade));
        frame.set({7, 4}, Look(U'@').on(Color::Purple));
        frame.hud("", eventLog_.substr(eventLog_.size() - std::min(maxLength, eventLog_.size())));
        frame.hud("", pointer_
                          ? "at " + std::to_string(pointer_->x) + "," + std::to_string(pointer_->y)
                          : "outside");
        frame.hud("", "wheel " + std::to_string(wheel_));
        frame.hud("", "tick " + std::to_string(ticks()) + ".");
    }

private:
    std::string eventLog_;
    std::optional<Point> pointer_;
    int wheel_ = 0;
};

ARCADE_GAME(InputEchoGame)
