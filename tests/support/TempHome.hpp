#pragma once

#include "Process.hpp"

#include <filesystem>

namespace arcade::rig {

using Path = std::filesystem::path;

/// A temporary directory that serves as HOME and working directory. The destructor removes it.
/// Relative path arguments are resolved against it.
class TempHome {
public:
    TempHome();
    ~TempHome();
    TempHome(const TempHome&) = delete;
    TempHome& operator=(const TempHome&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] Path lib() const { return path_ / "lib"; }
    /// The `arcade` directories in XDG_CONFIG_HOME, XDG_DATA_HOME and XDG_STATE_HOME. Not created.
    [[nodiscard]] Path config() const { return path_ / "config/arcade"; }
    [[nodiscard]] Path data() const { return path_ / "data/arcade"; }
    [[nodiscard]] Path state() const { return path_ / "state/arcade"; }

    /// A command that runs in path(), in a UTF-8 locale and with no DISPLAY.
    [[nodiscard]] Command command(Arguments arguments) const;
    /// As command(), for the host with `arguments`.
    [[nodiscard]] Command arcade(Arguments arguments = {}) const;

    /// Copies `module` into lib/, as `name` if that is given, and returns the path of the copy.
    Path installModule(const Path& module, const std::string& name = {});
    /// Creates the parent directories of `file`, and returns its absolute path.
    Path write(const Path& file, const std::string& bytes);
    /// Empty if there is no such file.
    [[nodiscard]] std::string read(const Path& file) const;

private:
    Path path_;
};

/// The path of the bundled module arcade_NAME.so.
Path getBundledModulePath(const std::string& name);
/// The path of arcade_NAME.so, built from tests/fixtures/modules.
Path getTestModulePath(const std::string& name);

} // namespace arcade::rig
