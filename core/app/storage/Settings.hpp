#pragma once

#include "core/app/input/InputMapper.hpp"

namespace arcade {

struct GameSettings {
    Bindings bindings;
    OptionValues choices;
    /// `file:line` of the game's table, and of each action in it, for checking them later.
    std::string location;
    std::map<std::string, std::string> actionLocations;
};

/// The parsed settings files. Names are in lower case.
struct Settings {
    static constexpr int formatVersion = 1;
    /// The table of settings.toml that holds config.toml as it was when the former was written.
    static constexpr const char* seenConfigKey = "seen_config";

    std::string player;
    /// The last ones used, by short name.
    std::string display, game;
    /// `file:line` of each.
    std::string displayLocation, gameLocation;
    int volume = 70;
    bool mute = false;
    InputSettings input;
    Bindings bindings;
    std::map<std::string, GameSettings> games;
    /// Each has the form `file:line: message`.
    std::vector<std::string> errors;

    /// Merges the entries of `text` over the current values. An invalid entry is skipped and
    /// reported in `errors`. Returns false if `text` is not TOML or has a newer format version.
    bool read(std::string_view text, const std::string& file);
};

/// Returns `LOCATION: no CATEGORY "NAME"; did you mean "SUGGESTION"?`.
std::string formatUnknownName(std::string_view location, std::string_view category,
                              std::string_view name, std::string_view suggestion);

/// In columns.
inline constexpr int maxPlayerNameWidth = 24;

/// Returns `name` as one printable line, truncated to maxPlayerNameWidth.
std::string sanitizePlayerName(std::string_view name);

} // namespace arcade
