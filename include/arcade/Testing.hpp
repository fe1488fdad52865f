#pragma once

#include <arcade/Board.hpp>
#include <arcade/Game.hpp>
#include <arcade/abi/Media.hpp>
#include <arcade/abi/Save.hpp>
#include <arcade/detail/GridConversion.hpp>
#include <arcade/detail/InputStateBuilder.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

/// An assertion for tests with no framework. If the condition is false, prints it to stderr and
/// exits with status 1. Unlike assert(), it is not disabled by NDEBUG.
#define ARCADE_EXPECT(...)                                                                         \
    arcade::detail::expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

/// As ARCADE_EXPECT, for two strings or integers that must be equal. A failure prints both.
#define ARCADE_EXPECT_EQ(actual, ...)                                                              \
    arcade::detail::expectEqual(actual, __VA_ARGS__, #actual, __FILE__, __LINE__)

namespace arcade {

namespace detail {

inline void expect(bool passed, const char* condition, const char* file, int line) {
    if (!passed) {
        std::fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
        std::exit(1);
    }
}

inline void expectEqual(const std::string& actual, const std::string& expected,
                        const char* expression, const char* file, int line) {
    expect(actual == expected,
           (expression + (" to be\n" + expected) + "\nbut it is\n" + actual).c_str(), file, line);
}

inline void expectEqual(long long actual, long long expected, const char* expression,
                        const char* file, int line) {
    expectEqual(std::to_string(actual), std::to_string(expected), expression, file, line);
}

} // namespace detail

/// The result of `game.getGrid()` as text, one line per row. A cell is its character, or else one
/// of ` #.oCM@s*=` for its type.
inline std::string picture(const IGameModule& game) {
    std::string text;
    for (const std::vector<Cell>& row : game.getGrid()) {
        for (const Cell& cell : row) {
            const Look look = detail::toLook(cell);
            text += look.glyph != 0 ? static_cast<char>(look.glyph) : asciiOf(look.tile);
        }
        text += '\n';
    }
    return text;
}

/// Line `y` of `text`, counted from 0, without its newline. Empty if `y` is out of range.
inline std::string pictureRow(std::string_view text, int y) {
    for (; y > 0 && text.find('\n') != std::string_view::npos; --y) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return std::string(y == 0 ? text.substr(0, text.find('\n')) : "");
}

/// Owns and runs one instance of a Game subclass as the host does, with no host, clock or display.
/// It needs no test framework. Exceptions from the game propagate to the caller.
template <class GameClass> class Tester {
public:
    /// Starts a session. `choices` has the index of the selected choice of each option, in order;
    /// missing ones are 0. `saved` is copied, and is the initial result of Game::saved().
    explicit Tester(std::uint64_t seed = 1, std::initializer_list<std::uint32_t> choices = {},
                    std::string_view saved = {})
        : inputBuilder_(GameAdapter<GameClass>::getAbout().repeats) {
        abi::Setup setup{seed, {}};
        for (std::size_t index = 0; index < choices.size() && index < abi::maxOptions; ++index) {
            setup.choices[index] = choices.begin()[index];
        }
        getTable<abi::AboutTable>().setUp(&adapter_, &setup);
        getTable<abi::SaveTable>().load(&adapter_, saved.data(),
                                        static_cast<std::uint32_t>(saved.size()));
        adapter_.init();
    }

    /// These queue input for the next tick, so several calls can apply to one tick.
    Tester& press(Action action, int player = 0) { return setAction(action, player, true); }
    Tester& release(Action action, int player = 0) { return setAction(action, player, false); }
    Tester& tap(Action action, int player = 0) {
        return press(action, player).release(action, player);
    }
    Tester& point(Point cell) {
        inputBuilder_.movePointer(cell);
        return *this;
    }
    Tester& scroll(int notches) {
        inputBuilder_.addWheelDelta(notches);
        return *this;
    }
    Tester& type(std::string_view text) {
        inputBuilder_.appendText(text);
        return *this;
    }

    /// Runs `ticks` ticks. The first receives the queued input.
    Tester& run(int ticks = 1) {
        const auto tick = getTable<abi::InputTable>().tick;
        for (int tickIndex = 0; tickIndex < ticks; ++tickIndex) {
            inputBuilder_.dispatchTick(
                [&](const abi::InputState& input) { tick(&adapter_, &input); });
        }
        return *this;
    }

    /// The cells and sprites as text, one line per row, then one line for each call of
    /// Frame::text() or Frame::textAt(), in the order of drawing.
    [[nodiscard]] std::string picture() const {
        std::string text = arcade::picture(adapter_);
        std::vector<abi::FrameData>& drawn = pictureFrame_;
        drawn.resize(1);
        drawn[0].head = {};
        getTable<abi::FrameTable>().draw(&adapter_, drawn.data());
        for (std::uint32_t index = 0; index < drawn[0].head.labelCount && index < abi::maxLabels;
             ++index) {
            text += drawn[0].labels[index].text;
            text += '\n';
        }
        return text;
    }
    [[nodiscard]] int score() const { return adapter_.getScore(); }
    [[nodiscard]] bool over() const { return adapter_.isGameOver(); }
    /// The game instance, which the Tester owns.
    [[nodiscard]] GameClass& game() { return adapter_.getGame(); }
    [[nodiscard]] const GameClass& game() const { return adapter_.getGame(); }

    /// Draws the game and returns its cells, sprites, labels, HUD, outcome and the last tick's
    /// tones. The Tester owns the result, and the next call overwrites it.
    [[nodiscard]] const abi::FrameData& frame() {
        frame_[0].head = {};
        getTable<abi::FrameTable>().draw(&adapter_, frame_.data());
        return frame_[0];
    }

    /// Draws the game and returns its scene, its music and the last tick's sound effects. The
    /// arrays are valid until the game is next drawn.
    [[nodiscard]] abi::SceneFrame getScene() {
        static_cast<void>(frame());
        abi::SceneFrame scene;
        getTable<abi::MediaTable>().getScene(&adapter_, &scene);
        return scene;
    }

    /// A copy of the data last passed to Game::save(), or else to the constructor.
    [[nodiscard]] std::string saved() const {
        std::uint32_t size = 0;
        const char* bytes = getTable<abi::SaveTable>().current(&adapter_, &size);
        return {bytes, size};
    }

private:
    template <class Table> static const Table& getTable() {
        return *static_cast<const Table*>(GameAdapter<GameClass>::queryExtension(Table::name));
    }

    Tester& setAction(Action action, int player, bool isDown) {
        inputBuilder_.setAction(action, static_cast<std::uint32_t>(player), isDown);
        return *this;
    }

    GameAdapter<GameClass> adapter_;
    detail::InputStateBuilder inputBuilder_;
    std::vector<abi::FrameData> frame_{1};
    /// Separate from frame_, so that picture() does not overwrite the result of frame().
    mutable std::vector<abi::FrameData> pictureFrame_;
};

} // namespace arcade
