#pragma once

#include "core/engine/modules/ModuleInfo.hpp"
#include "core/os/Poller.hpp"

#include <vector>

namespace arcade {

/// The modules in the search directories. Files are inspected incrementally, so that the menu's
/// startup time does not depend on their number.
class ModuleRegistry {
public:
    struct Shadowed {
        Path path;
        Path shadowingPath;
    };

    explicit ModuleRegistry(std::vector<Path> directories = getSearchDirectories());

    /// A module in an earlier directory shadows one of the same name in a later directory.
    static std::vector<Path> getSearchDirectories();
    [[nodiscard]] const std::vector<Path>& getDirectories() const { return directories_; }

    /// Lists the directories again and clears the metadata. Only modules with a bundled device's
    /// name are inspected immediately.
    void rescan();
    /// Inspects pending files until `budget` has elapsed. By default it inspects all of them.
    void read(Duration budget = 24h);
    [[nodiscard]] bool isComplete() const { return pendingPaths_.empty(); }

    /// The modules of `kind` that have been inspected so far, sorted by name.
    [[nodiscard]] std::vector<ModuleInfo> getModules(ModuleKind kind) const;
    [[nodiscard]] const std::vector<Shadowed>& getShadowed() const { return shadowed_; }
    /// The games that no short name resolves to, except exact copies of the file that shadows them.
    [[nodiscard]] std::vector<ModuleInfo> inspectShadowedGames() const;

    /// Returns the module with the given path or short name. A path is added to the registry.
    /// Throws an Error if there is no such module or it is not of `kind`.
    ModuleInfo find(const std::string& pathOrName, ModuleKind kind);
    /// As above, for any kind, including Unusable.
    ModuleInfo find(const std::string& pathOrName);

private:
    void addModule(const Path& path);

    std::vector<Path> directories_;
    std::vector<Path> explicitPaths_;
    /// The files not yet inspected, in reverse order.
    std::vector<Path> pendingPaths_;
    std::vector<ModuleInfo> modules_;
    std::vector<Shadowed> shadowed_;
};

/// True if `path` is in a search directory, and an earlier one has a file of the same name.
bool isShadowed(const Path& path);

/// Returns the path of the arcade-runner that was built or installed with this executable.
Path findRunnerExecutable();

} // namespace arcade
