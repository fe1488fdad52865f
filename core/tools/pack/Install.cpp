#include "core/tools/pack/Install.hpp"

#include "core/base/Error.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"
#include "core/engine/modules/UnpackedPackage.hpp"
#include "core/os/FileLock.hpp"
#include "core/os/Paths.hpp"

#include <algorithm>
#include <vector>

namespace arcade {
namespace {

Path getInstallDirectory() {
    return getDataDirectory() / "games";
}

/// Serialises installs, so that each one's checks hold until its rename.
Fd lockInstallDirectory() {
    return acquireLockFile(getDataDirectory() / "install.lock", 30s);
}

std::vector<InstalledPackage> listInstalledPackages() {
    std::vector<InstalledPackage> packages;
    for (const Path& path : listFiles(getInstallDirectory(), Package::extension)) {
        packages.push_back({path, catchError([&] {
                                      return Package(path).getManifest();
                                  }).value_or(Manifest{.title = getShortName(path)})});
    }
    return packages;
}

bool hasShortName(const Path& module, const std::string& name) {
    return toLowerCase(getShortName(module)) == toLowerCase(name);
}

/// The first library in a search directory with that short name.
std::optional<Path> findLibrary(const std::string& name) {
    for (const Path& directory : ModuleRegistry::getSearchDirectories()) {
        for (const Path& library : listFiles(directory, ".so")) {
            if (hasShortName(library, name)) {
                return library;
            }
        }
    }
    return std::nullopt;
}

/// The installed package that `package` upgrades, if any. Throws if it conflicts with a module.
std::optional<InstalledPackage> findReplacedPackage(const Package& package, const Path& target) {
    const std::string& id = package.getManifest().id;
    if (const std::optional<Path> library = findLibrary(package.getName())) {
        throwError("the name {} is taken by {}, which would hide it; play the package with arcade "
                   "FILE.arcade",
                   package.getName(), library->native());
    }
    std::optional<InstalledPackage> replaced;
    for (const InstalledPackage& installed : listInstalledPackages()) {
        const bool hasSameName = hasShortName(installed.path, package.getName());
        const bool hasSameId = installed.manifest.id == id;
        if (hasSameName && (hasSameId || installed.manifest.id.empty())) {
            replaced = installed;
        } else if (hasSameName || hasSameId || installed.path == target) {
            throwError("it is {0} with the id \"{1}\", but {2} is installed with the id \"{3}\"; "
                       "to replace that "
                       "game, first run arcade uninstall {2}",
                       package.getName(), id, getShortName(installed.path), installed.manifest.id);
        }
    }
    return replaced;
}

} // namespace

InstallResult installPackage(const Path& file) {
    const Package package(file);
    const UnpackedPackage validated(package);
    const Fd lock = lockInstallDirectory();
    const Path newPath = getInstallDirectory() / (package.getName() + Package::extension);
    const std::optional<InstalledPackage> replaced =
        withErrorContext(file.native(), [&] { return findReplacedPackage(package, newPath); });
    const Path target = replaced ? replaced->path : newPath;
    // replaceFile() would write through a link, to a file that is not ours to replace.
    if (std::filesystem::is_symlink(target)) {
        throwError("{}: it is a link; remove it with arcade uninstall {}", target.native(),
                   package.getName());
    }
    replaceFile(target, readAt(package.getFile(), 0, getFileSize(package.getFile())),
                SyncMode::Fsync);
    return {{target, package.getManifest()},
            replaced.transform([](const auto& old) { return old.manifest; })};
}

InstalledPackage uninstallPackage(const std::string& game) {
    const std::vector<InstalledPackage> packages = listInstalledPackages();
    auto found = std::ranges::find_if(packages, [&](const InstalledPackage& installed) {
        std::error_code ignored;
        return hasShortName(installed.path, game) ||
               std::filesystem::equivalent(installed.path, game, ignored);
    });
    if (found == packages.end() && !game.empty()) {
        const std::string id =
            isPackagePath(game) && fileExists(game) ? Package(game).getManifest().id : game;
        found = std::ranges::find(
            packages, id, [](const InstalledPackage& installed) { return installed.manifest.id; });
    }
    if (found != packages.end()) {
        checkSyscall(unlink(found->path.c_str()), found->path.native());
        return *found;
    }
    if (const std::optional<Path> library = findLibrary(game)) {
        throwError("{}: {} is a library, not an installed package", game, library->native());
    }
    std::vector<std::string> names;
    std::ranges::transform(packages, std::back_inserter(names),
                           [](const auto& installed) { return getShortName(installed.path); });
    throwError("{}: no such package is installed; installed packages: {}", game,
               names.empty() ? "none" : joinStrings(names, ", "));
}

} // namespace arcade
