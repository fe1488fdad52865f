#include "core/app/storage/Database.hpp"

#include <sqlite3.h>

namespace arcade {

std::int64_t Database::Row::getInteger(int column) const {
    return sqlite3_column_int64(statement_, column);
}

std::string Database::Row::getString(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return {bytes, bytes + sqlite3_column_bytes(statement_, column)};
}

Database::Database(const Path& path, Duration busyTimeout)
    : path_(path), handle_(nullptr, sqlite3_close) {
    sqlite3* handle = nullptr;
    const int result = sqlite3_open(path.c_str(), &handle);
    handle_.reset(handle);
    checkResult(result);
    sqlite3_busy_timeout(handle, static_cast<int>(busyTimeout / 1ms));
}

void Database::execute(const std::string& sql, std::initializer_list<Value> values,
                       const std::function<void(const Row&)>& onRow) {
    sqlite3_stmt* statement = nullptr;
    checkResult(sqlite3_prepare_v2(handle_.get(), sql.c_str(), -1, &statement, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);
    for (int index = 0; const Value& value : values) {
        const auto* text = std::get_if<std::string_view>(&value);
        checkResult(text != nullptr
                        ? sqlite3_bind_text64(statement, ++index, text->data(), text->size(),
                                              nullptr, SQLITE_UTF8)
                        : sqlite3_bind_int64(statement, ++index, std::get<std::int64_t>(value)));
    }
    int result = 0;
    while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
        if (onRow) {
            onRow(Row(statement));
        }
    }
    checkResult(result == SQLITE_DONE ? SQLITE_OK : result);
}

int Database::getChangeCount() const {
    return sqlite3_total_changes(handle_.get());
}

void Database::checkResult(int result) const {
    if (result != SQLITE_OK) {
        // The statements are valid, so a plain SQLITE_ERROR means that the schema is not.
        const bool isCorrupt =
            result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR;
        throw Error(sqlite3_errmsg(handle_.get()),
                    isCorrupt               ? ErrorCode::CorruptDatabase
                    : result == SQLITE_BUSY ? ErrorCode::InUse
                                            : ErrorCode::InvalidInput,
                    {result}, path_);
    }
}

} // namespace arcade
