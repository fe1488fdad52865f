#pragma once

#include "core/app/storage/Settings.hpp"
#include "core/base/Error.hpp"
#include "core/os/Files.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace arcade {

/// The player's `config.toml`, which is only read, and `settings.toml`, which holds what was chosen
/// on screen. Where both have a setting, the one that was changed last applies.
class SettingsStore {
public:
    /// std::monostate removes the entry.
    using Value = std::variant<std::monostate, bool, int, std::string, std::vector<std::string>>;
    struct Change {
        /// The key path from the root table, such as {"sound", "volume"}.
        std::vector<std::string> keys;
        Value value;
    };

    SettingsStore(const Path& directory, WarningCallback warn);

    [[nodiscard]] const Settings& getSettings() const { return settings_; }
    /// The settings of `config.toml` alone.
    [[nodiscard]] const Settings& getConfigured() const { return configured_; }
    /// Incremented on every change.
    [[nodiscard]] int getRevision() const { return revision_; }
    /// Merges the settings under `game.id` with those under the short `name`. The id has priority.
    [[nodiscard]] GameSettings getGameSettings(const std::string& name, const GameInfo& game) const;

    /// Applies `changes` immediately, and reports a failed write as a warning. SyncMode::Fsync
    /// blocks on the disk, so it must not be used while a game runs.
    void change(const std::vector<Change>& changes, SyncMode syncMode = SyncMode::Fsync);

private:
    void readFiles();
    void mergeSettings();

    Path configFile_, savedFile_;
    WarningCallback warn_;
    Settings configured_, settings_;
    /// The content of `config.toml` if it is valid, and of `settings.toml` without the
    /// entries that `config.toml` has overridden.
    std::optional<std::string> configText_;
    std::string savedText_;
    /// Why `settings.toml` must not be replaced, or empty.
    std::string savedError_;
    bool hasUnsavedChanges_ = false;
    int revision_ = 0;
};

} // namespace arcade
