#pragma once

#include "core/app/storage/Score.hpp"

#include <vector>

namespace arcade {

/// Brings scores.db up to date. It adds `scores`, and the score of every closed recording that the
/// database has not counted, such as those of a killed session or a lost database. It then prunes
/// the recordings of `endedGames`, which are storage ids. Blocks, and throws an Error.
void synchronizeScores(const std::vector<Score>& scores, const std::vector<std::string>& endedGames,
                       const WarningCallback& warn, const std::vector<PlayerRename>& renames = {});

} // namespace arcade
