#include "core/engine/modules/ModuleRegistry.hpp"

#include "core/base/Error.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/Bundled.hpp"
#include "core/engine/modules/Package.hpp"
#include "core/os/Paths.hpp"

#include <algorithm>
#include <map>

namespace arcade {
namespace {

std::string getLookupKey(const Path& path) {
    return toLowerCase(getShortName(path));
}

bool haveEqualContent(const Path& first, const Path& second) {
    constexpr std::size_t maxBytes = 64 * mebibyte;
    return catchError([&] { return readFile(first, maxBytes) == readFile(second, maxBytes); })
        .value_or(false);
}

} // namespace

ModuleRegistry::ModuleRegistry(std::vector<Path> directories)
    : directories_(std::move(directories)) {
    rescan();
}

std::vector<Path> ModuleRegistry::getSearchDirectories() {
    const Path executableDirectory = getExecutablePath().parent_path();
    std::vector<Path> directories;
    for (const Path& directory :
         {executableDirectory / "lib", Path("lib"), executableDirectory / ARCADE_INSTALLED_MODULES,
          getDataDirectory() / "games"}) {
        std::error_code error;
        const Path canonicalPath = std::filesystem::canonical(directory, error);
        if (!error && !std::ranges::contains(directories, canonicalPath)) {
            directories.push_back(canonicalPath);
        }
    }
    return directories;
}

bool isShadowed(const Path& path) {
    const std::vector<Path> directories = ModuleRegistry::getSearchDirectories();
    const auto own = std::ranges::find(directories, path.parent_path());
    return own != directories.end() &&
           std::any_of(directories.begin(), own, [&](const Path& directory) {
               return fileExists(directory / path.filename());
           });
}

Path findRunnerExecutable() {
    const Path executableDirectory = getExecutablePath().parent_path();
    const Path buildTreePath = executableDirectory / "lib/arcade-runner";
    const Path installedPath = executableDirectory / ARCADE_INSTALLED_MODULES / "arcade-runner";
    return fileExists(buildTreePath) || !fileExists(installedPath) ? buildTreePath : installedPath;
}

void ModuleRegistry::rescan() {
    modules_.clear();
    shadowed_.clear();
    std::map<std::string, Path> byName;
    const auto add = [&](const Path& path) {
        const auto [first, isNew] = byName.emplace(getLookupKey(path), path);
        if (!isNew && first->second != path) {
            shadowed_.push_back({path, first->second});
        }
    };
    std::ranges::for_each(explicitPaths_, add);
    for (const Path& directory : directories_) {
        std::ranges::for_each(listFiles(directory, ".so"), add);
        std::ranges::for_each(listFiles(directory, Package::extension), add);
    }
    pendingPaths_.clear();
    for (const BundledDevice& device : getBundledDevices()) {
        if (const auto node = byName.extract(std::string(device.name))) {
            addModule(node.mapped());
        }
    }
    for (auto& [name, path] : byName) {
        pendingPaths_.push_back(std::move(path));
    }
    std::ranges::reverse(pendingPaths_);
}

void ModuleRegistry::read(Duration budget) {
    for (const TimePoint deadline = Clock::now() + budget;
         !pendingPaths_.empty() && Clock::now() < deadline;) {
        addModule(pendingPaths_.back());
        pendingPaths_.pop_back();
    }
}

void ModuleRegistry::addModule(const Path& path) {
    ModuleInfo found = inspectModule(path);
    const auto position = std::ranges::upper_bound(modules_, found.name, {}, &ModuleInfo::name);
    modules_.insert(position, std::move(found));
}

std::vector<ModuleInfo> ModuleRegistry::getModules(ModuleKind kind) const {
    std::vector<ModuleInfo> found;
    std::ranges::copy_if(modules_, std::back_inserter(found),
                         [&](const ModuleInfo& entry) { return entry.kind == kind; });
    return found;
}

std::vector<ModuleInfo> ModuleRegistry::inspectShadowedGames() const {
    std::vector<ModuleInfo> games;
    for (const auto& [path, shadowingPath] : shadowed_) {
        if (ModuleInfo game = inspectModule(path);
            game.kind == ModuleKind::Game && !haveEqualContent(path, shadowingPath)) {
            games.push_back(std::move(game));
        }
    }
    return games;
}

ModuleInfo ModuleRegistry::find(const std::string& pathOrName) {
    if (pathOrName.contains('/') || isPackagePath(pathOrName) ||
        (pathOrName.ends_with(".so") && fileExists(pathOrName))) {
        ModuleInfo found = inspectModule(pathOrName);
        if (found.kind != ModuleKind::Unusable) {
            found.path = explicitPaths_.emplace_back(resolveDirectories(pathOrName));
            rescan();
        }
        return found;
    }
    const std::string key =
        getLookupKey(pathOrName.ends_with(".so") ? pathOrName : pathOrName + ".so");
    if (const auto pending = std::ranges::find(pendingPaths_, key, getLookupKey);
        pending != pendingPaths_.end()) {
        addModule(*pending);
        pendingPaths_.erase(pending);
    }
    std::vector<std::string> names;
    for (const ModuleInfo& entry : modules_) {
        if (getLookupKey(entry.path) == key) {
            return entry;
        }
        names.push_back(entry.name);
    }
    std::ranges::transform(pendingPaths_, std::back_inserter(names), getShortName);
    if (std::error_code ignored; std::filesystem::is_directory(pathOrName, ignored)) {
        throwError(
            "{0}: a directory, not a module; a game's project builds {0}/build/arcade_NAME.so",
            pathOrName);
    }
    const std::string closestName = findClosestMatch(key, names);
    throwError("{}: no such file or module{}", pathOrName,
               2 * computeEditDistance(key, closestName) < key.size() + closestName.size()
                   ? fmt::format("; did you mean {}?", closestName)
                   : "; arcade list shows them");
}

ModuleInfo ModuleRegistry::find(const std::string& pathOrName, ModuleKind kind) {
    ModuleInfo found = find(pathOrName);
    found.require(kind);
    if (!std::ranges::contains(modules_, found.path, &ModuleInfo::path)) {
        std::erase(pendingPaths_, found.path);
        addModule(found.path);
    }
    return found;
}

} // namespace arcade
