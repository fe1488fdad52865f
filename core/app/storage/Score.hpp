#pragma once

#include "core/engine/recording/RecordingEntry.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace arcade {

struct Score {
    /// The name of the recording that ends on it.
    std::string recording;
    /// The game's storage id.
    std::string game;
    std::string title;
    /// From formatOptions().
    std::string options;
    std::string player;
    int value = 0;
    /// True if the session was rewound, reloaded or slowed down.
    bool assisted = false;
    Ranking ranking = Ranking::HighestFirst;
    ScoreUnit unit = ScoreUnit::Points;
    /// In seconds since 1970.
    std::int64_t time = 0;
    /// A session has one score in a table, however often it is continued.
    std::string session;
};

/// A new name for the scores of one session.
struct PlayerRename {
    /// As in Score.
    std::string game, session, player;
};

/// The score of the recording `name`, whose last frame is `frame` at `tick`. Empty if that ending
/// has none.
std::optional<Score> makeScore(const std::string& name, const RecordingHeader& header, Tick tick,
                               std::string_view frame, std::int64_t time);

} // namespace arcade
