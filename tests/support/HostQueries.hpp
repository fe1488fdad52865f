#pragma once

#include "TempHome.hpp"

#include <string>
#include <vector>

// Queries that run the host's commands in a TempHome and parse their output.
namespace arcade::rig {

struct SavedScore {
    long value;
    bool assisted;
};

struct ListedScore : SavedScore {
    std::string game;
    /// Empty if the score has no recording.
    Path recording;
};

/// The output of `arcade scores --json`. Throws if the command fails.
std::vector<ListedScore> listScores(const TempHome& home);
std::vector<SavedScore> readScores(const TempHome& home);

/// The member at the JSON `pointer`, such as "/hud/0/name", as compact JSON text. Throws if `json`
/// is invalid or has no such member.
std::string getJsonMember(const std::string& json, const std::string& pointer);

/// The tick count and the last score of a recording. Both throw if it cannot be read.
long readTickCount(const TempHome& home, const Path& recording);
long readFinalScore(const TempHome& home, const Path& recording);
/// True once the recording can be read and has more than `tickCount` ticks.
bool isLongerThan(const TempHome& home, const Path& recording, long tickCount);

/// The recordings that are marked as unfinished, in order of name.
std::vector<Path> listUnfinished(const TempHome& home);

} // namespace arcade::rig
