#pragma once

#include "core/model/Media.hpp"

#include <arcade/Board.hpp>
#include <arcade/abi/About.hpp>
#include <arcade/abi/Controls.hpp>
#include <arcade/abi/Input.hpp>
#include <arcade/abi/Session.hpp>

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// Maps each option's key to the name of the selected choice.
using OptionValues = std::map<std::string, std::string>;

/// A game's metadata, validated and sanitized.
struct GameInfo {
    struct Option {
        std::string key;
        std::vector<std::string> choices;
    };
    struct OwnAction {
        std::string name;
        std::vector<std::string> bindings;
    };

    struct Control {
        std::string label;
        /// One bit for each Action. Only those that the game has are set.
        std::uint32_t actions;
    };

    /// The declared id, else `stem/name`.
    std::string id;
    std::string title;
    std::string help;
    std::vector<Option> options;
    std::vector<OwnAction> actions;
    /// Empty if the game does not declare which actions it uses.
    std::vector<Control> controls;
    std::vector<TileImage> tiles;
    /// A message for each tile that had to be corrected.
    std::vector<std::string> tileWarnings;
    std::uint64_t tileSet = 0;
    /// Null if the game declares no sheet and no sound.
    std::shared_ptr<const MediaInfo> mediaInfo;
    /// Set by whoever has the game's assets, if `mediaInfo` is not null.
    std::shared_ptr<const LoadedMedia> media;
    int players = 1;
    Ranking ranking = Ranking::HighestFirst;
    ScoreUnit unit = ScoreUnit::Points;
    bool handlesRestart = false;
    bool allowsRewind = true;
    /// True if the game has no input extension, and so receives GameEvents instead of actions.
    bool classic = true;
    /// What encodeGameInfo() wrote, for recordings and the cache.
    std::string encoded;

    GameInfo() = default;
    /// `bytes` is untrusted. Throws an Error if it is malformed. `stem` is the stem of the game's
    /// file name.
    GameInfo(std::string_view bytes, std::string_view stem);

    /// Throws an Error that names a key or a choice that the game does not have.
    void check(const OptionValues& choices) const;
    /// Returns a choice for each option: the `requested` one if it is valid, else the default.
    [[nodiscard]] OptionValues applyDefaults(const OptionValues& requested) const;
    [[nodiscard]] abi::Setup makeSetup(std::uint64_t seed, const OptionValues& choices) const;
};

/// Encodes a game's tables, of which all but `about` may be null. It runs in the runner,
/// since it follows the game's pointers.
void encodeGameInfo(std::string& out, const abi::AboutTable& about, const abi::InputTable* input,
                    const abi::TilesTable* tiles, const abi::SessionTable* session = nullptr);

/// Appends to the result of encodeGameInfo() what `table` declares, if anything.
void appendMediaInfo(std::string& out, const abi::MediaTable& table);
/// Appends `table`, which may be null, to what encodeGameInfo() wrote. It runs in the runner.
void appendControls(std::string& out, const abi::ControlsTable* table);

/// A copy of what encodeGameInfo() wrote, with another id, title and help.
std::string replaceGameTexts(std::string_view encoded, std::string_view id, std::string_view title,
                             std::string_view help);

/// `key=choice,key=choice`: the name of a score table.
std::string formatOptions(const OptionValues& choices);

/// True if `character` is printable and has a nonzero width.
bool isDrawable(char32_t character);

} // namespace arcade
