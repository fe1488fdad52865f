#include "core/base/Text.hpp"
#include "core/cli/Commands.hpp"
#include "core/cli/Output.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"
#include "core/engine/simulation/PreviewCache.hpp"
#include "core/model/Command.hpp"
#include "core/runner/SandboxSupport.hpp"

namespace arcade {
namespace {

Json describeGame(const ModuleInfo& game, const PreviewCache& previews, const Preview& preview) {
    Json entry{{"name", game.name}, {"path", game.path.native()}};
    if (preview.info) {
        entry["title"] = preview.info->title;
        entry["id"] = preview.info->id;
        entry["options"] = Json::object();
        for (const GameInfo::Option& option : preview.info->options) {
            entry["options"][option.key] = option.choices;
        }
    }
    if (!preview.error.empty()) {
        entry["problem"] = preview.error;
    }
    if (game.manifest) {
        entry["version"] = game.manifest->version;
        entry["author"] = game.manifest->author;
        entry["description"] = game.manifest->description;
    }
    if (const std::string conflict = previews.describeIdConflict(game.path); !conflict.empty()) {
        entry["conflict"] = conflict;
    }
    return entry;
}

Json describeDevice(const ModuleInfo& device) {
    return {{"name", device.name},
            {"path", device.path.native()},
            {"title", device.title},
            {"trusted", ModuleFile(device.path, device.kind).isBundled()}};
}

Json describeModules() {
    ModuleRegistry registry;
    registry.read();
    Json listing = Json::object();
    for (const char* section : {"games", "displays", "devices", "unusable", "shadowed"}) {
        listing[section] = Json::array();
    }
    PreviewCache previews;
    previews.load(registry.getModules(ModuleKind::Game));
    listing["confinement"] = getSandboxLevel();
    for (const ModuleInfo& game : registry.getModules(ModuleKind::Game)) {
        listing["games"].push_back(describeGame(game, previews, *previews.find(game.path)));
    }
    for (const ModuleKind kind : {ModuleKind::Display, ModuleKind::Gamepads, ModuleKind::Audio}) {
        for (const ModuleInfo& device : registry.getModules(kind)) {
            listing[kind == ModuleKind::Display ? "displays" : "devices"].push_back(
                describeDevice(device));
        }
    }
    for (const ModuleInfo& file : registry.getModules(ModuleKind::Unusable)) {
        listing["unusable"].push_back(
            {{"name", file.name}, {"path", file.path.native()}, {"problem", file.error}});
    }
    for (const auto& [path, shadowingPath] : registry.getShadowed()) {
        listing["shadowed"].push_back({{"name", getShortName(path)},
                                       {"path", path.native()},
                                       {"problem", "shadowed by " + shadowingPath.native()}});
    }
    return listing;
}

std::string formatEntry(const Json& entry) {
    const auto formatColumn = [&](const char* key, int width) {
        const std::string text = entry.value(key, "");
        return padText(text, std::max(width, getTextWidth(text)));
    };
    std::string line =
        sanitizeText(fmt::format("  {} {} {}", formatColumn("name", 14), formatColumn("title", 14),
                                 formatColumn("path", 0)));
    for (const char* key : {"problem", "conflict"}) {
        line += entry.contains(key) ? "\n      " + sanitizeText(entry.value(key, "")) : "";
    }
    return line + (entry.value("trusted", true)
                       ? "\n"
                       : "\n      not ours: it loads only if you name or confirm it\n");
}

} // namespace

void listCommand(bool json) {
    const Json listing = describeModules();
    if (json) {
        return printJson(listing);
    }
    std::string text;
    for (const auto& [section, entries] : listing.items()) {
        if (entries.is_array() && !entries.empty()) {
            text += formatLabel(section) + '\n';
            for (const Json& entry : entries) {
                text += formatEntry(entry);
            }
        }
    }
    const std::string level = listing.value("confinement", "");
    print(fmt::format("{}Confinement: {}{}\n", text, level,
                      level == "none" ? " (no seccomp: games run only with --in-process)" : ""));
}

} // namespace arcade
