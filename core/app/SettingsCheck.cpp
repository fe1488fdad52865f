#include "core/app/SettingsCheck.hpp"

#include "core/base/Text.hpp"

#include <algorithm>

namespace arcade {
namespace {

void validateGameSettings(const GameSettings& settings, const GameInfo& game,
                          std::vector<std::string>& errors) {
    for (const auto& [action, location] : settings.actionLocations) {
        if (!parseTarget(action, game)) {
            errors.push_back(formatUnknownName(location, "action", action,
                                               findClosestMatch(action, listTargetNames(game))));
        }
    }
    try {
        game.check(settings.choices);
    } catch (const Error& error) {
        errors.push_back(fmt::format("{}: {}", settings.location, error.what()));
    }
}

void checkModuleName(ModuleRegistry& registry, ModuleKind kind, const std::string& name,
                     const std::string& location, std::vector<std::string>& errors) {
    std::vector<std::string> names;
    std::ranges::transform(registry.getModules(kind), std::back_inserter(names), &ModuleInfo::name);
    if (!name.empty() && !name.contains('/') &&
        !catchError([&] { return registry.find(name, kind); })) {
        errors.push_back(
            formatUnknownName(location, getName(kind), name, findClosestMatch(name, names)));
    }
}

} // namespace

std::optional<std::vector<std::string>> checkGameSettings(AppContext& context) {
    std::vector<std::string> errors;
    const Settings& configured = context.settings.getConfigured();
    if (context.settings.getSettings().games.empty() && configured.game.empty() &&
        configured.display.empty()) {
        return errors;
    }
    context.registry.read(2ms);
    if (!context.registry.isComplete()) {
        return std::nullopt;
    }
    checkModuleName(context.registry, ModuleKind::Game, configured.game, configured.gameLocation,
                    errors);
    checkModuleName(context.registry, ModuleKind::Display, configured.display,
                    configured.displayLocation, errors);
    const std::vector<ModuleInfo> games = context.registry.getModules(ModuleKind::Game);
    std::vector<std::string> names(games.size());
    std::ranges::transform(games, names.begin(),
                           [](const ModuleInfo& game) { return toLowerCase(game.name); });
    for (const auto& [name, settings] : context.settings.getSettings().games) {
        const std::string closestName = findClosestMatch(name, names);
        // A name that resembles no file name may be a game id or an uninstalled game.
        if (closestName.empty() || computeEditDistance(name, closestName) > 2) {
            continue;
        }
        const Preview* preview = context.previews.find(
            games.begin()[std::ranges::find(names, closestName) - names.begin()].path);
        if (preview == nullptr) {
            return std::nullopt;
        }
        if (preview->info && (name == closestName || name == toLowerCase(preview->info->id))) {
            validateGameSettings(settings, *preview->info, errors);
        } else if (name != closestName) {
            errors.push_back(formatUnknownName(settings.location, "game", name, closestName));
        }
    }
    return errors;
}

} // namespace arcade
