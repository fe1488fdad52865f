#pragma once

#include "core/app/storage/Database.hpp"
#include "core/app/storage/Score.hpp"

#include <functional>
#include <set>
#include <string>
#include <vector>

namespace arcade {

/// The tables of an open scores.db. docs/storage.md has the schema. Where a `game` is empty, it
/// stands for all games.
class ScoreTables {
public:
    static constexpr int topCount = 10;

    explicit ScoreTables(Database& database) : database_(database) {}

    /// The best of one table, best first.
    std::vector<Score> selectTop(const std::string& game, const std::string& options,
                                 bool assisted);
    /// Table by table, best first.
    std::vector<Score> selectAll(const std::string& game);
    /// As selectAll(), with only the top of each table.
    std::vector<Score> selectAllTops(const std::string& game);
    /// The save that release 0.1.0 stored, or empty.
    std::string selectSave(const std::string& game);

    /// If the session already has a score in that table, the better one stays.
    void addScore(const Score& score);
    void renamePlayer(const PlayerRename& rename);
    /// The recordings in `directory` whose scores have been added.
    std::set<std::string> selectCounted(const std::string& directory);
    void setCounted(const std::string& directory, const std::string& recording, bool isCounted);

private:
    std::vector<Score> selectScores(const std::string& clauses,
                                    std::initializer_list<Database::Value> values);

    Database& database_;
};

using ScoreTablesCallback = std::function<void(ScoreTables&)>;

bool scoreDatabaseExists();

/// Calls `read` with scores.db or, while that is locked, corrupt or missing, with its backup.
/// `read` may be called twice, or never if nothing has been stored. Throws an Error if neither can
/// be read.
void readScoreDatabase(Duration busyTimeout, const ScoreTablesCallback& read);

/// Calls `write` in a transaction, then renews the backup. A corrupt file is renamed, reported to
/// `warn` and rebuilt from the backup, and `write` is called again. Blocks, and throws an Error.
void writeScoreDatabase(const ScoreTablesCallback& write, const WarningCallback& warn);

} // namespace arcade
