#pragma once

#include <arcade/abi/About.hpp>
#include <arcade/abi/Controls.hpp>
#include <arcade/abi/Input.hpp>
#include <arcade/abi/Tiles.hpp>
#include <arcade/detail/SceneBuffer.hpp>

#include <vector>

namespace arcade {

/// A game's metadata, set in `static void describe(arcade::About&)`. Every member is optional.
/// Strings are not copied, so they must outlive the game, as literals do. The host refuses to load
/// a game that exceeds a limit below.
struct About {
    /// The storage key for scores, bindings and the save, so never change it. The default is
    /// derived from the file name and the title.
    const char* id = "";
    /// The default is the class name.
    const char* title = "";
    /// A few sentences for the menu and the help screen. The host replaces an action's name in
    /// braces, such as `{action}`, with the name of its key.
    const char* help = "";
    /// At most 8, with distinct keys. Game::option() gives the selected choice.
    std::vector<Option> options;
    /// Custom actions, at most 24. The one at `index` is `ownAction(index)`.
    std::vector<OwnAction> actions;
    /// The actions that the game uses, for the sidebar and the help screen. At most 32.
    std::vector<ActionLabel> controls;
    /// The actions that auto-repeat while held.
    std::vector<Repeat> repeats;
    /// Custom tiles, at most 240. The one at `index` is `ownTile(index)`.
    std::vector<TileArt> tiles;
    /// The maximum player count, 1 to 4. Game::setPlayers() may lower it for one session.
    int players = 1;
    Ranking ranking = Ranking::HighestFirst;
    ScoreUnit unit = ScoreUnit::Points;
    /// If true, the restart key is delivered as Action::Retry and the session continues.
    bool handlesRestart = false;
    /// If false, the rewind key does nothing. Recording, replay and Continue are not affected.
    bool allowsRewind = true;
    /// PNG sprite sheets, at most 64, each `{path, frameWidth, frameHeight, glyphs}`. An Image
    /// names one by its index.
    std::vector<detail::SheetDeclaration> sheets;
    /// At most 64, each a WAV, Ogg Vorbis or note file whose path starts with `assets/`, or a note
    /// string. Game::getAudio() plays them by index.
    std::vector<const char*> sounds;
};

} // namespace arcade
