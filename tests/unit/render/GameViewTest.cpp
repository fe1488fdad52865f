#include "core/render/GameView.hpp"

#include <arcade/Frame.hpp>

#include <gmock/gmock.h>

namespace arcade {
namespace {

/// Records the ASCII text that is drawn, and the last board. An icon is an `i`.
class TextCanvas final : public ICanvas {
public:
    std::vector<std::string> lines{24, std::string(80, ' ')};
    Board board;
    /// What drawGrid() returns.
    Placement placement;

    [[nodiscard]] Point size() const override { return {static_cast<int>(lines[0].size()), 24}; }
    void drawRect(Rect /*area*/, Color /*fill*/, Color /*border*/) override {}
    void drawText(Point at, const char* text, Color /*color*/, Color /*background*/) override {
        lines.at(static_cast<std::size_t>(at.y))
            .replace(static_cast<std::size_t>(at.x), std::strlen(text), text);
    }
    Placement drawGrid(Rect area, const Board& drawn) override {
        drawText({area.x, area.y}, area.height == 1 ? "i" : "", {}, {});
        board = drawn;
        return placement;
    }

    /// The HUD's lines that are not blank.
    [[nodiscard]] std::vector<std::string> getHudLines() const {
        std::vector<std::string> hudLines;
        for (const std::string& line : lines) {
            if (line.find_first_not_of(' ') != std::string::npos) {
                hudLines.push_back(line.substr(62, 16));
            }
        }
        return hudLines;
    }
};

Field makeField(std::string_view name, std::string_view value, int count) {
    Field field{{}, {}, count, Tile::Pacman};
    detail::copyText(field.name, name);
    detail::copyText(field.value, value);
    return field;
}

TEST(GameView, ShowsScoreBestAndGameDefinedFields) {
    GameInfo game;
    game.title = "Timed";
    game.unit = ScoreUnit::Ticks;
    DecodedFrame decoded;
    decoded.status.score = 3690;
    decoded.fields = {makeField("Level", "2", 0), makeField("Lives", "", 3),
                      makeField("Stars", "", 5), makeField("Bombs", "", 12)};
    TextCanvas canvas;
    GameView().draw(canvas, decoded, game,
                    {"Ada", 600, false, "", {{"P", "Pause"}, {"", "Unbound"}}});
    EXPECT_THAT(canvas.getHudLines(), testing::ElementsAre(" Timed          ", //
                                                           "TIME      1:01.5", //
                                                           "BEST      0:10.0", //
                                                           "LEVEL          2", //
                                                           "LIVES   i  i  i ", //
                                                           "STARS i i i i i ", //
                                                           "BOMBS      i x12", //
                                                           "      Ada       ", //
                                                           "Pause          P"));
}

TEST(GameView, PutsTheSidebarBesideTheBoardOnAWideCanvas) {
    for (const auto& [boardRight, scoreColumn] :
         {std::pair{95.0F, 122U}, {150.5F, 155U}, {180, 182U}}) {
        TextCanvas canvas;
        canvas.lines.assign(24, std::string(200, ' '));
        canvas.placement.right = boardRight;
        GameView().draw(canvas, {}, {}, {});
        EXPECT_EQ(canvas.lines[2].find("SCORE"), scoreColumn);
    }
}

TEST(GameInfo, RejectsAmbiguousOptionAndActionNames) {
    const auto makeGameInfo = [](std::vector<Option> options, OwnAction action) {
        const abi::InputTable input{.actions = &action, .actionCount = 1};
        std::string bytes;
        encodeGameInfo(bytes, {.options = options.data(), .optionCount = 2}, &input, nullptr);
        return GameInfo(bytes, "game");
    };
    EXPECT_EQ(makeGameInfo({{"size", "a"}, {"mode", "b"}}, {"jump", "J"}).actions.size(), 1U);
    EXPECT_THROW(makeGameInfo({{"mode", "a"}, {"Mode", "b"}}, {"jump", "J"}), Error);
    EXPECT_THROW(makeGameInfo({{"size", "a"}, {"mode", "b"}}, {"a:b", "J"}), Error);
}

TEST(GameView, FocusesTheLastChangedCellIfTheGameSetsNoFocus) {
    DecodedFrame decoded;
    decoded.head.width = decoded.head.height = 100;
    decoded.cells.resize(10'000);
    GameView view;
    TextCanvas canvas;
    view.draw(canvas, decoded, {}, {});
    decoded.cells[70 * 100 + 40] = Tile::Block;
    view.draw(canvas, decoded, {}, {});
    EXPECT_EQ(canvas.board.focus, (Point{40, 70}));
}

} // namespace
} // namespace arcade
