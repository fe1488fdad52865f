#pragma once

#include "core/os/Files.hpp"
#include "core/os/Poller.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace arcade {

/// One SQLite file. Every failure throws an Error that names it: ErrorCode::CorruptDatabase,
/// ErrorCode::InUse or another.
class Database {
public:
    /// Text is bound as a value, and never becomes part of the SQL.
    using Value = std::variant<std::int64_t, std::string_view>;

    class Row {
    public:
        explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
        [[nodiscard]] std::int64_t getInteger(int column) const;
        /// The bytes of a text or a blob.
        [[nodiscard]] std::string getString(int column) const;

    private:
        sqlite3_stmt* statement_;
    };

    /// Creates the file if there is none. A statement waits up to `busyTimeout` for a lock.
    Database(const Path& path, Duration busyTimeout);

    /// Runs one statement, which is a transaction of its own unless one is open.
    void execute(const std::string& sql, std::initializer_list<Value> values = {},
                 const std::function<void(const Row&)>& onRow = {});
    /// The number of rows that this connection has inserted, updated or deleted.
    [[nodiscard]] int getChangeCount() const;

private:
    void checkResult(int result) const;

    Path path_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

} // namespace arcade
