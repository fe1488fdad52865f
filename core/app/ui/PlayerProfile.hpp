#pragma once

#include "core/app/input/InputMapper.hpp"
#include "core/app/storage/SettingsStore.hpp"

#include <memory>
#include <string>

namespace arcade {

/// The player's name, options and bindings: the settings, under what the command line overrides.
class PlayerProfile {
public:
    PlayerProfile(SettingsStore& store, const InputMapper& input, std::string name,
                  OptionValues options)
        : store_(store), input_(input), nameOverride_(std::move(name)),
          optionOverrides_(std::move(options)) {}

    [[nodiscard]] SettingsStore& getStore() const { return store_; }
    [[nodiscard]] const Settings& getSettings() const { return store_.getSettings(); }

    [[nodiscard]] std::string getName() const;
    void setName(const std::string& name);
    /// A value for each option of the game.
    [[nodiscard]] OptionValues getOptions(const Path& game, const GameInfo& info) const;
    void setOption(const GameInfo& info, const std::string& key, const std::string& value);

    /// The same object until the bindings change.
    const std::shared_ptr<const Keymap>& getMenuKeymap();
    InputMode getMenuInputMode() { return {getMenuKeymap(), true}; }
    [[nodiscard]] Keymap makeGameKeymap(const Path& game, const GameInfo& info,
                                        int playerCount) const;
    /// For a dialog over that game.
    [[nodiscard]] Keymap makeDialogKeymap(const Path& game, const GameInfo& info) const;

    [[nodiscard]] bool usesPad() const { return input_.usesPad(); }
    /// The names of the first `maxCount` inputs for `target`, on the device last used.
    [[nodiscard]] std::string getHint(const Keymap& keymap, BindingTarget target,
                                      std::size_t maxCount = 1) const {
        return keymap.getHint(target, input_.usesPad(), maxCount);
    }
    std::string getMenuHint(Command command) { return getHint(*getMenuKeymap(), {command}); }
    /// Replaces each `{NAME}` in `text`, where NAME is an action of the game, with its key's name.
    [[nodiscard]] std::string expandKeyNames(std::string text, const Path& game,
                                             const GameInfo& info) const;

private:
    SettingsStore& store_;
    const InputMapper& input_;
    std::string nameOverride_;
    OptionValues optionOverrides_;
    std::shared_ptr<const Keymap> menuKeymap_;
    Bindings menuBindings_;
};

} // namespace arcade
