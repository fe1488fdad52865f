#include "core/app/storage/ScoreDatabase.hpp"

#include "core/base/Text.hpp"
#include "core/model/Scoring.hpp"
#include "core/os/FileLock.hpp"
#include "core/os/Paths.hpp"

#include <cstdio>

namespace arcade {
namespace {

constexpr int schemaVersion = 1;
constexpr Duration writeTimeout = 2s;

/// `place` is the score, negated where the highest is best, so that one index orders every table.
constexpr const char* schema[] = {
    "CREATE TABLE IF NOT EXISTS scores (play TEXT PRIMARY KEY, game TEXT NOT NULL,"
    " title TEXT NOT NULL, options TEXT NOT NULL, player TEXT NOT NULL, score INTEGER NOT NULL,"
    " assisted INTEGER NOT NULL, ranking INTEGER NOT NULL, unit INTEGER NOT NULL,"
    " time INTEGER NOT NULL,"
    " place INTEGER GENERATED ALWAYS AS (CASE ranking WHEN 0 THEN -score ELSE score END))",
    "CREATE INDEX IF NOT EXISTS tables ON scores (game, options, assisted, place, time)",
    "CREATE TABLE IF NOT EXISTS saves (game TEXT PRIMARY KEY, bytes BLOB)",
    R"(CREATE TABLE IF NOT EXISTS counted (directory TEXT, recording TEXT,
       PRIMARY KEY (directory, recording)) WITHOUT ROWID)"};

/// Selects the rows of session ?1 of game ?2. A session's recordings sort after its id, so the
/// range on the key keeps the search short.
constexpr std::string_view sessionCondition =
    "play >= ?1 AND +game = ?2"
    " AND (play IN (?1, ?1 || '+apart') OR substr(play, -1 - length(?1)) = '+' || ?1)";

Path getDatabaseFile(std::string_view suffix = {}) {
    return getDataDirectory() / fmt::format("scores.db{}", suffix);
}

/// 0 for an empty database.
std::int64_t readSchemaVersion(Database& database, const Path& file) {
    std::int64_t version = 0;
    database.execute("PRAGMA user_version", {},
                     [&](const Database::Row& row) { version = row.getInteger(0); });
    if (version > schemaVersion) {
        throwError(ErrorCode::UnsupportedVersion, {version, schemaVersion},
                   "{}: it is from a newer release (schema {}, not {}) and is left alone",
                   file.native(), version, schemaVersion);
    }
    return version;
}

void quarantineDatabase(const Path& file, const Error& error, const WarningCallback& warn) {
    const Path renamed = fmt::format("{}.damaged-{}", file.native(), makeTimestamp());
    checkSyscall(std::rename(file.c_str(), renamed.c_str()), error.what());
    warn(fmt::format("{}; it was set aside as {}", error.what(), renamed.filename().native()));
}

/// Replaces `destination` atomically. Reading every row also detects corruption in `source`.
void copyDatabase(Database& source, const Path& destination) {
    const Path temporary = getDatabaseFile(".part");
    unlink(temporary.c_str());
    source.execute("VACUUM INTO ?", {temporary.native()});
    checkSyscall(fsync(openFile(temporary, O_RDONLY).get()), temporary.native());
    checkSyscall(std::rename(temporary.c_str(), destination.c_str()), destination.native());
}

void restoreBackupIfEmpty(const WarningCallback& warn) {
    const Path file = getDatabaseFile();
    const Path backupFile = getDatabaseFile(".backup");
    if (Database database(file, writeTimeout);
        readSchemaVersion(database, file) > 0 || !fileExists(backupFile)) {
        return;
    }
    try {
        Database backup(backupFile, writeTimeout);
        copyDatabase(backup, file);
    } catch (const Error& error) {
        if (error.code != ErrorCode::CorruptDatabase) {
            throw;
        }
        quarantineDatabase(backupFile, error, warn);
    }
}

void runTransaction(const ScoreTablesCallback& write, const WarningCallback& warn) {
    restoreBackupIfEmpty(warn);
    const Path file = getDatabaseFile();
    Database database(file, writeTimeout);
    database.execute("BEGIN IMMEDIATE");
    for (const char* statement : schema) {
        database.execute(statement);
    }
    if (readSchemaVersion(database, file) < schemaVersion) {
        database.execute(fmt::format("PRAGMA user_version = {}", schemaVersion));
    }
    ScoreTables tables(database);
    write(tables);
    database.execute("COMMIT");
    if (database.getChangeCount() > 0 || !fileExists(getDatabaseFile(".backup"))) {
        copyDatabase(database, getDatabaseFile(".backup"));
    }
}

} // namespace

bool scoreDatabaseExists() {
    return fileExists(getDatabaseFile()) || fileExists(getDatabaseFile(".backup"));
}

void readScoreDatabase(Duration busyTimeout, const ScoreTablesCallback& read) {
    const auto readFrom = [&](const Path& file) {
        if (!fileExists(file)) {
            return false;
        }
        Database database(file, busyTimeout);
        ScoreTables tables(database);
        return readSchemaVersion(database, file) > 0 && (read(tables), true);
    };
    const Expected<bool> result = catchError([&] { return readFrom(getDatabaseFile()); });
    const bool isNewer = !result && result.error().code == ErrorCode::UnsupportedVersion;
    if (result != true && (isNewer || !readFrom(getDatabaseFile(".backup"))) && !result) {
        throw Error(result.error());
    }
}

void writeScoreDatabase(const ScoreTablesCallback& write, const WarningCallback& warn) {
    // SQLite's own locks do not cover replacing the file.
    const Fd lock = acquireLockFile(getDatabaseFile(".lock"), writeTimeout);
    try {
        runTransaction(write, warn);
    } catch (const Error& error) {
        if (error.code != ErrorCode::CorruptDatabase) {
            throw;
        }
        quarantineDatabase(getDatabaseFile(), error, warn);
        runTransaction(write, warn);
    }
}

std::vector<Score> ScoreTables::selectScores(const std::string& clauses,
                                             std::initializer_list<Database::Value> values) {
    std::vector<Score> scores;
    database_.execute("SELECT * FROM scores " + clauses, values, [&](const Database::Row& row) {
        const auto getText = [&](int column) { return sanitizeText(row.getString(column)); };
        const std::string key = getText(0);
        const std::string recording = key.substr(0, key.find('+'));
        const std::string suffix = key.substr(key.rfind('+') + 1);
        scores.push_back({recording, getText(1), getText(2), getText(3), getText(4),
                          static_cast<int>(row.getInteger(5)), row.getInteger(6) != 0,
                          static_cast<Ranking>(row.getInteger(7)),
                          static_cast<ScoreUnit>(row.getInteger(8)), row.getInteger(9),
                          suffix.contains('-') ? suffix : recording});
    });
    return scores;
}

std::vector<Score> ScoreTables::selectTop(const std::string& game, const std::string& options,
                                          bool assisted) {
    return selectScores(
        "WHERE game = ? AND options = ? AND assisted = ? ORDER BY place, time LIMIT ?",
        {game, options, assisted ? 1 : 0, topCount});
}

std::vector<Score> ScoreTables::selectAll(const std::string& game) {
    // Sorting them all is quicker than fetching each through the index.
    return selectScores(
        "NOT INDEXED WHERE ?1 IN ('', game) ORDER BY game, options, assisted, place, time", {game});
}

std::vector<Score> ScoreTables::selectAllTops(const std::string& game) {
    return selectScores(
        "WHERE rowid IN (SELECT best.rowid FROM"
        " (SELECT DISTINCT game, options, assisted FROM scores WHERE ?1 IN ('', game)) AS kind"
        " JOIN scores AS best ON best.rowid IN (SELECT rowid FROM scores"
        " WHERE game = kind.game AND options = kind.options AND assisted = kind.assisted"
        " ORDER BY place, time LIMIT ?2))"
        " ORDER BY game, options, assisted, place, time",
        {game, topCount});
}

std::string ScoreTables::selectSave(const std::string& game) {
    std::string bytes;
    database_.execute("SELECT bytes FROM saves WHERE game = ?", {game},
                      [&](const Database::Row& row) { bytes = row.getString(0); });
    return bytes;
}

void ScoreTables::addScore(const Score& score) {
    const std::string key =
        score.recording + (score.session != score.recording ? "+" + score.session
                           : score.assisted                 ? "+apart"
                                                            : "");
    std::optional<std::pair<std::string, int>> earlier;
    database_.execute(
        fmt::format("SELECT play, score FROM scores WHERE {} AND assisted = ?3", sessionCondition),
        {score.session, score.game, score.assisted ? 1 : 0},
        [&](const Database::Row& row) { earlier.emplace(row.getString(0), row.getInteger(1)); });
    if (!earlier) {
        database_.execute("INSERT OR IGNORE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                          {key, score.game, score.title, score.options, score.player, score.value,
                           score.assisted ? 1 : 0, static_cast<int>(score.ranking),
                           static_cast<int>(score.unit), score.time});
    } else if (isBetterScore(score.value, earlier->second, score.ranking)) {
        database_.execute(
            "UPDATE OR IGNORE scores SET play = ?, score = ?, time = ? WHERE play = ?",
            {key, score.value, score.time, earlier->first});
    }
}

void ScoreTables::renamePlayer(const PlayerRename& rename) {
    database_.execute(fmt::format("UPDATE scores SET player = ?3 WHERE {}", sessionCondition),
                      {rename.session, rename.game, rename.player});
}

std::set<std::string> ScoreTables::selectCounted(const std::string& directory) {
    std::set<std::string> names;
    database_.execute("SELECT recording FROM counted WHERE directory = ?", {directory},
                      [&](const Database::Row& row) { names.insert(row.getString(0)); });
    return names;
}

void ScoreTables::setCounted(const std::string& directory, const std::string& recording,
                             bool isCounted) {
    database_.execute(isCounted ? "INSERT INTO counted VALUES (?, ?)"
                                : "DELETE FROM counted WHERE directory = ? AND recording = ?",
                      {directory, recording});
}

} // namespace arcade
