#include "core/app/storage/SettingsStore.hpp"

#include "core/base/Text.hpp"

#include <toml++/toml.h>

#include <sstream>

namespace arcade {
namespace {

std::string readSettingsFile(const Path& file) {
    return fileExists(file) ? readFile(file, mebibyte) : "";
}

void applyChange(toml::table& root, const SettingsStore::Change& change) {
    toml::table* table = &root;
    for (const std::string& key : std::span(change.keys).first(change.keys.size() - 1)) {
        if (!(*table)[key].is_table()) {
            table->insert_or_assign(key, toml::table{});
        }
        table = (*table)[key].as_table();
    }
    const std::string& key = change.keys.back();
    std::visit(
        [&]<class Value>(const Value& value) {
            if constexpr (std::is_same_v<Value, std::monostate>) {
                table->erase(key);
            } else if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
                toml::array list;
                list.insert(list.end(), value.begin(), value.end());
                table->insert_or_assign(key, std::move(list));
            } else {
                table->insert_or_assign(key, value);
            }
        },
        change.value);
}

std::string formatTable(const toml::table& table) {
    std::ostringstream text;
    text << "# ARCADE rewrites this file with what is chosen on screen.\n" << table << '\n';
    return text.str();
}

/// A game's table may be keyed by short name in one file and by id, `STEM/TITLE`, in the other.
bool isSameKey(std::string_view savedKey, std::string_view configKey) {
    const std::string saved = toLowerCase(savedKey);
    const std::string configured = toLowerCase(configKey);
    return saved == configured || saved.starts_with(configured + "/") ||
           saved.starts_with("arcade_" + configured + "/");
}

/// Removes from `saved` each entry whose value in `config` differs from that in `seen`.
void eraseOverridden(toml::table& saved, const toml::table& config,
                     toml::node_view<const toml::node> seen) {
    for (const auto& [key, value] : config) {
        for (auto entry = saved.begin(); entry != saved.end();) {
            const bool isMatch = isSameKey(entry->first, key);
            if (isMatch && value.is_table() && entry->second.is_table()) {
                eraseOverridden(*entry->second.as_table(), *value.as_table(), seen[key]);
            } else if (isMatch && !(seen[key] == config[key])) {
                entry = saved.erase(entry);
                continue;
            }
            ++entry;
        }
    }
}

bool isNewer(const Path& file, const Path& other) {
    std::error_code ignored;
    return last_write_time(file, ignored) > last_write_time(other, ignored);
}

} // namespace

SettingsStore::SettingsStore(const Path& directory, WarningCallback warn)
    : configFile_(directory / "config.toml"), savedFile_(directory / "settings.toml"),
      warn_(std::move(warn)) {
    readFiles();
    mergeSettings();
}

void SettingsStore::readFiles() {
    configured_ = {};
    configText_.reset();
    if (const auto text = catchError([this] { return readSettingsFile(configFile_); }); !text) {
        configured_.errors.emplace_back(text.error().what());
    } else if (configured_.read(*text, configFile_)) {
        configText_ = *text;
    }
    try {
        savedText_ = readSettingsFile(savedFile_);
        if (Settings saved; !saved.read(savedText_, savedFile_)) {
            throw Error(saved.errors.back());
        }
        savedError_.clear();
    } catch (const Error& error) {
        savedText_.clear();
        savedError_ = error.what();
    }
    const toml::table original = toml::parse(savedText_);
    // Without a record of config.toml, as from release 0.1.0, the newer file applies.
    if (configText_ &&
        (original.contains(Settings::seenConfigKey) || isNewer(configFile_, savedFile_))) {
        toml::table saved = original;
        eraseOverridden(saved, toml::parse(*configText_), original[Settings::seenConfigKey]);
        savedText_ = saved == original ? savedText_ : formatTable(saved);
    }
}

void SettingsStore::mergeSettings() {
    settings_ = configured_;
    settings_.read(savedText_, savedFile_);
    if (!savedError_.empty()) {
        settings_.errors.push_back(savedError_);
    }
    ++revision_;
}

GameSettings SettingsStore::getGameSettings(const std::string& name, const GameInfo& game) const {
    GameSettings merged;
    for (const std::string& key : {toLowerCase(game.id), toLowerCase(name)}) {
        if (const auto found = settings_.games.find(key); found != settings_.games.end()) {
            merged.bindings.insert_range(found->second.bindings);
            merged.choices.insert_range(found->second.choices);
        }
    }
    return merged;
}

void SettingsStore::change(const std::vector<Change>& changes, SyncMode syncMode) {
    // The player or another instance may have changed either file.
    if (!hasUnsavedChanges_) {
        readFiles();
    }
    toml::table root = toml::parse(savedText_);
    root.insert_or_assign("version", Settings::formatVersion);
    if (configText_) {
        root.insert_or_assign(Settings::seenConfigKey, toml::parse(*configText_));
    }
    for (const Change& entry : changes) {
        applyChange(root, entry);
    }
    savedText_ = formatTable(root);
    mergeSettings();
    try {
        if (!savedError_.empty()) {
            throw Error(savedError_);
        }
        replaceFile(savedFile_, savedText_, syncMode);
        hasUnsavedChanges_ = false;
    } catch (const Error& error) {
        if (!std::exchange(hasUnsavedChanges_, true) || syncMode == SyncMode::Fsync) {
            warn_(fmt::format("Settings are not saved: {}", error.what()));
        }
    }
}

} // namespace arcade
