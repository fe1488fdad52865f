#include "core/app/ui/PlayerProfile.hpp"

#include "core/app/input/KeyNames.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/ModuleInfo.hpp"
#include "core/os/Paths.hpp"

namespace arcade {

std::string PlayerProfile::getName() const {
    for (const std::string& name : {nameOverride_, getSettings().player, getEnvironment("USER")}) {
        if (std::string sanitized = sanitizePlayerName(name); !sanitized.empty()) {
            return sanitized;
        }
    }
    return "Player";
}

void PlayerProfile::setName(const std::string& name) {
    nameOverride_.clear();
    store_.change({{{"player"}, name}});
}

OptionValues PlayerProfile::getOptions(const Path& game, const GameInfo& info) const {
    OptionValues requested = optionOverrides_;
    requested.merge(store_.getGameSettings(getShortName(game), info).choices);
    return info.applyDefaults(requested);
}

void PlayerProfile::setOption(const GameInfo& info, const std::string& key,
                              const std::string& value) {
    optionOverrides_.erase(key);
    store_.change({{{"games", toLowerCase(info.id), "options", key}, value}}, SyncMode::NoSync);
}

const std::shared_ptr<const Keymap>& PlayerProfile::getMenuKeymap() {
    if (!menuKeymap_ || menuBindings_ != getSettings().bindings) {
        menuBindings_ = getSettings().bindings;
        menuKeymap_ = std::make_shared<Keymap>(Keymap::forMenus(menuBindings_));
    }
    return menuKeymap_;
}

Keymap PlayerProfile::makeGameKeymap(const Path& game, const GameInfo& info,
                                     int playerCount) const {
    return Keymap::forGame(getSettings().bindings,
                           store_.getGameSettings(getShortName(game), info).bindings, info,
                           playerCount);
}

std::string PlayerProfile::expandKeyNames(std::string text, const Path& game,
                                          const GameInfo& info) const {
    return replaceActionNames(std::move(text), info, [&](BindingTarget target) {
        return getHint(makeGameKeymap(game, info, target.player + 1), target);
    });
}

Keymap PlayerProfile::makeDialogKeymap(const Path& game, const GameInfo& info) const {
    return Keymap::forMenus(getSettings().bindings,
                            store_.getGameSettings(getShortName(game), info).bindings);
}

} // namespace arcade
