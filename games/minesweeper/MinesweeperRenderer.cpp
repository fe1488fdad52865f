#include "Bitmaps.hpp"
#include "DigitBitmaps.hpp"
#include "Minefield.hpp"
#include "Minesweeper.hpp"

#include <iterator>

namespace minesweeper {
namespace {

using arcade::Action;
using arcade::Color;

/// A square's appearance. 0 to 8 are a revealed square's count of adjacent mines.
enum Face { Covered = 9, Flag, WrongFlag, Mine, ExplodedMine, FaceCount };

/// Indexed by Face. Entry 0 is used only for its cursor tile: a square with a count of 0 is drawn
/// empty.
constexpr arcade::TileArt faces[FaceCount] = {{'+', nullptr, Color::Grey},
                                              {'1', "1 ", Color::Cyan, bitmaps::digits[0]},
                                              {'2', "2 ", Color::Lime, bitmaps::digits[1]},
                                              {'3', "3 ", Color::Red, bitmaps::digits[2]},
                                              {'4', "4 ", Color::Purple, bitmaps::digits[3]},
                                              {'5', "5 ", Color::Orange, bitmaps::digits[4]},
                                              {'6', "6 ", Color::Pink, bitmaps::digits[5]},
                                              {'7', "7 ", Color::White, bitmaps::digits[6]},
                                              {'8', "8 ", Color::Grey, bitmaps::digits[7]},
                                              {'#', "■ ", Color::Grey, bitmaps::covered},
                                              {'F', "|>", Color::Orange, bitmaps::flag},
                                              {'x', "><", Color::Yellow, bitmaps::wrongFlag},
                                              {'*', "()", Color::Grey, bitmaps::mine},
                                              {'X', "**", Color::Red, bitmaps::explosion}};

/// A window draws the cursor over its square, but a terminal draws it instead of the square. So
/// each face has a cursor tile, with a shared bitmap and a glyph that identifies the face.
constexpr const char* cursorGlyphs[FaceCount] = {"[]", "1<", "2<", "3<", "4<", "5<", "6<",
                                                 "7<", "8<", "#<", "F<", "x<", "*<", "X<"};

int getFace(const Square& square, const Minefield& field) {
    if (square.revealed) {
        return square.mine ? int{ExplodedMine} : square.adjacentMines;
    }
    if (square.flagged || field.isCleared()) {
        return field.hasExploded() && !square.mine ? WrongFlag : Flag;
    }
    return field.hasExploded() && square.mine ? Mine : Covered;
}

} // namespace

void Minesweeper::describe(arcade::About& about) {
    about.id = "minesweeper";
    about.title = "Minesweeper";
    about.help =
        "Open every square that hides no mine, against the clock. A number counts the mines "
        "around it, and your first square is always safe. Click or press {action} "
        "to open; right-click or press {second} to flag. Open a number whose mines "
        "are flagged to clear around it.";
    about.options = {{"level", "beginner,intermediate,expert"}};
    about.controls = {arcade::ActionLabel::forMoves("Move"),
                      {"Open", {Action::Primary}},
                      {"Flag", {Action::Second}}};
    about.ranking = arcade::Ranking::LowestFirst;
    about.unit = arcade::ScoreUnit::Ticks;
    about.actions = {{"open", "Mouse:Left"}, {"flag", "Mouse:Right"}, {"chord", "Mouse:Middle"}};
    for (const Action move : {Action::Up, Action::Down, Action::Left, Action::Right}) {
        about.repeats.push_back({move, 14, 4});
    }
    about.tiles.assign(std::begin(faces), std::end(faces));
    for (int face = 0; face < FaceCount; ++face) {
        about.tiles.push_back(
            {faces[face].ascii, cursorGlyphs[face], Color::Yellow, bitmaps::cursor});
    }
}

void Minesweeper::draw(arcade::Frame& frame) const {
    const Difficulty& difficulty = field_.getDifficulty();
    frame.board(difficulty.width, difficulty.height);
    for (int index = 0; index < difficulty.width * difficulty.height; ++index) {
        const Point cell{index % difficulty.width, index / difficulty.width};
        const int face = getFace(field_.at(cell), field_);
        const arcade::Look look = face == 0 ? arcade::Tile::Empty : arcade::ownTile(face);
        const Color background = (cell.x + cell.y) % 2 == 0 ? Color::Shade : Color::Default;
        frame.set(cell, look.on(cell == cursor_ && !isGameOver() ? Color::Navy : background));
    }
    if (!isGameOver()) {
        const arcade::Look cursor =
            arcade::ownTile(FaceCount + getFace(field_.at(cursor_), field_));
        frame.sprite(cursor_ * arcade::subcells, cursor);
    }
    frame.focus(cursor_);
    frame.hud("Mines", field_.isCleared() ? 0 : difficulty.mineCount - field_.getFlagCount());
}

} // namespace minesweeper
