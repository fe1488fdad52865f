#pragma once

#include "core/os/FileWatcher.hpp"
#include "core/os/Subprocess.hpp"

namespace arcade {

/// Builds a CMake project's game in its build/ directory, on construction and after each source
/// change. Never blocks.
class Builder {
public:
    enum class State { Building, Built, Failed };
    struct Configuration {
        /// The build directory, relative to the project.
        Path directory;
        /// For CMake's configure step.
        std::vector<std::string> arguments;
    };

    /// An optimised build in build/release/.
    static Configuration getReleaseConfiguration();
    /// Throws an Error if `project` has no CMakeLists.txt.
    static void checkProject(const Path& project);

    /// Throws as checkProject() does.
    explicit Builder(const Path& project, Configuration configuration = {"build", {}});

    /// True if a build has started or ended.
    bool update(const Poller& poller);
    void registerPollSources(Poller& poller) const;

    [[nodiscard]] State getState() const { return state_; }
    [[nodiscard]] const Path& getProjectDirectory() const { return projectDirectory_; }
    /// Valid after a successful build.
    [[nodiscard]] Path getGamePath() const;
    /// What the last build printed, without its progress lines.
    [[nodiscard]] std::vector<std::string> getMessages() const;
    /// The duration of the last successful build.
    [[nodiscard]] Duration getBuildDuration() const { return buildDuration_; }

private:
    void startBuild();
    void configure();
    void compile();
    void cancelBuild();
    void finishStep(bool succeeded);
    void watchSources(const Path& directory);

    Configuration configuration_;
    Path projectDirectory_, buildDirectory_;
    FileWatcher watcher_;
    std::optional<Subprocess> child_;
    std::string output_;
    State state_ = State::Building;
    bool configuring_ = false;
    /// The debounce deadline, so that consecutive writes by an editor start one build.
    std::optional<TimePoint> nextBuildTime_;
    std::filesystem::file_time_type buildStartTime_;
    Duration buildDuration_{};
};

/// Blocks until the build that each of `builders` has started ends.
void waitForBuilds(std::initializer_list<Builder*> builders);

} // namespace arcade
