#pragma once

#include "core/app/input/Keymap.hpp"
#include "core/model/Command.hpp"

#include <cstddef>
#include <string>

namespace arcade {

/// Replaces each `{NAME}` in `text`, where NAME is an action of `game`, with the result of
/// `getKeyName(target)`, or with the action's label if that is empty.
template <class GetKeyName>
std::string replaceActionNames(std::string text, const GameInfo& game, GetKeyName getKeyName) {
    for (std::size_t start = 0; (start = text.find('{', start)) != std::string::npos; ++start) {
        const std::size_t end = text.find('}', start);
        const std::string name = text.substr(start + 1, end - start - 1);
        if (const auto target = parseTarget(name, game); target && end != std::string::npos) {
            const std::string key = getKeyName(*target);
            text.replace(start, end - start + 1, key.empty() ? formatLabel(name) : key);
        }
    }
    return text;
}

/// The help of `game`, with the names of its default keys.
inline std::string formatDefaultHelp(const GameInfo& game) {
    return replaceActionNames(game.help, game, [&](BindingTarget target) {
        return Keymap::forGame({}, {}, game, target.player + 1).getHint(target, false);
    });
}

} // namespace arcade
