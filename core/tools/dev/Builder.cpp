#include "core/tools/dev/Builder.hpp"

#include "core/base/Error.hpp"
#include "core/base/Text.hpp"
#include "core/tools/new/Project.hpp"

#include <algorithm>
#include <thread>

namespace arcade {
namespace {

// Both come from arcade_add_game().
constexpr const char* gamesTarget = "arcade-games";
constexpr const char* gamePathFile = "arcade-game.txt";

/// Whether `file` is an input of the build of `project`: source code or an asset.
bool isBuildInput(const Path& file, const Path& project) {
    constexpr std::string_view extensions[] = {".c",   ".cc",  ".cpp",  ".cxx", ".h",
                                               ".hh",  ".hpp", ".hxx",  ".inc", ".inl",
                                               ".ipp", ".txt", ".cmake"};
    const std::string name = file.filename();
    return !name.starts_with('.') && !name.ends_with('~') &&
           (std::ranges::contains(extensions, file.extension().native()) ||
            std::ranges::contains(file.lexically_relative(project), "assets"));
}

bool isProgressLine(std::string_view line) {
    constexpr std::string_view prefixes[] = {"[", "-- ", "make", "gmake", "ninja: ", "FAILED: "};
    return std::ranges::any_of(prefixes, [&](auto prefix) { return line.starts_with(prefix); });
}

} // namespace

Builder::Configuration Builder::getReleaseConfiguration() {
    return {"build/release", {"-DCMAKE_BUILD_TYPE=Release"}};
}

void Builder::checkProject(const Path& project) {
    if (!fileExists(project / "CMakeLists.txt")) {
        throwError("{}: it has no CMakeLists.txt; arcade new DIR starts a game", project.native());
    }
}

Builder::Builder(const Path& project, Configuration configuration)
    : configuration_(std::move(configuration)) {
    checkProject(project);
    projectDirectory_ = std::filesystem::canonical(project);
    buildDirectory_ = projectDirectory_ / configuration_.directory;
    startBuild();
}

void Builder::watchSources(const Path& directory) {
    watcher_.add(directory);
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(directory, error)) {
        const Path& subdirectory = entry.path();
        if (entry.is_directory(error) && !entry.is_symlink(error) &&
            subdirectory != buildDirectory_ && !subdirectory.filename().native().starts_with('.') &&
            !fileExists(subdirectory / "CMakeCache.txt")) {
            watchSources(subdirectory);
        }
    }
}

void Builder::startBuild() {
    watchSources(projectDirectory_);
    state_ = State::Building;
    nextBuildTime_.reset();
    output_.clear();
    if (fileExists(buildDirectory_ / gamePathFile) &&
        fileExists(buildDirectory_ / "cmake_install.cmake")) {
        compile();
    } else {
        configure();
    }
}

void Builder::configure() {
    configuring_ = true;
    std::vector<std::string> arguments{"-S",
                                       projectDirectory_,
                                       "-B",
                                       buildDirectory_,
                                       "--no-warn-unused-cli",
                                       "-Darcade_DIR=" + getPackageDirectory().native()};
    arguments.append_range(configuration_.arguments);
    child_.emplace(Subprocess::Command{.program = "cmake", .arguments = arguments});
}

void Builder::compile() {
    configuring_ = false;
    buildStartTime_ = std::filesystem::file_time_type::clock::now();
    const std::string jobs = std::to_string(std::max(1U, std::thread::hardware_concurrency()));
    child_.emplace(Subprocess::Command{
        .program = "cmake",
        .arguments = {"--build", buildDirectory_, "--target", gamesTarget, "--parallel", jobs}});
}

/// Removes the outputs of the cancelled build, which may be truncated, or stale with a timestamp
/// newer than their source.
void Builder::cancelBuild() {
    child_.reset();
    std::error_code ignored;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator iterator(buildDirectory_, error);
         !error && iterator != std::default_sentinel; iterator.increment(error)) {
        const std::filesystem::directory_entry& entry = *iterator;
        const Path extension = entry.path().extension();
        if ((extension == ".o" || extension == ".so") &&
            entry.last_write_time(ignored) >= buildStartTime_) {
            std::filesystem::remove(entry.path(), ignored);
        }
    }
}

bool Builder::update(const Poller& poller) {
    if (std::ranges::any_of(watcher_.readChanges(poller), [&](const Path& file) {
            return isBuildInput(file, projectDirectory_);
        })) {
        nextBuildTime_ = Clock::now() + 20ms;
        if (child_ && !configuring_) {
            cancelBuild();
        }
    }
    if (!child_) {
        const bool due = nextBuildTime_ && *nextBuildTime_ <= Clock::now();
        if (due) {
            startBuild();
        }
        return due;
    }
    child_->readOutput(output_);
    output_.resize(std::min(output_.size(), mebibyte));
    const std::optional<int> status =
        child_->getOutputDescriptor() < 0 ? child_->pollStatus() : std::nullopt;
    if (status) {
        finishStep(*status == 0);
    }
    return status.has_value();
}

void Builder::finishStep(bool succeeded) {
    child_.reset();
    if (!succeeded) {
        state_ = State::Failed;
    } else if (!fileExists(buildDirectory_ / gamePathFile)) {
        output_ = "CMakeLists.txt must call arcade_add_game(NAME SOURCE...)";
        state_ = State::Failed;
    } else if (configuring_) {
        compile();
    } else {
        buildDuration_ = std::filesystem::file_time_type::clock::now() - buildStartTime_;
        state_ = State::Built;
    }
}

void Builder::registerPollSources(Poller& poller) const {
    watcher_.registerPollSources(poller);
    if (!child_) {
        poller.addDeadline(nextBuildTime_);
    } else if (child_->getOutputDescriptor() >= 0) {
        poller.addReadable(child_->getOutputDescriptor());
    } else {
        // The pipe closes shortly before the child can be reaped.
        poller.addDeadline(Clock::now() + 1ms);
    }
}

Path Builder::getGamePath() const {
    return readFile(buildDirectory_ / gamePathFile, mebibyte);
}

std::vector<std::string> Builder::getMessages() const {
    const std::string prefix = projectDirectory_ / "";
    std::vector<std::string> lines;
    for (std::string_view remaining = output_; !remaining.empty();) {
        std::string& line = lines.emplace_back(remaining.substr(0, remaining.find('\n')));
        remaining.remove_prefix(std::min(remaining.size(), line.size() + 1));
        for (std::size_t offset = 0; (offset = line.find(prefix, offset)) != std::string::npos;) {
            line.erase(offset, prefix.size());
        }
    }
    if (!std::ranges::all_of(lines, isProgressLine)) {
        std::erase_if(lines, isProgressLine);
    }
    return lines;
}

void waitForBuilds(std::initializer_list<Builder*> builders) {
    std::vector<Builder*> running = builders;
    for (Poller poller; !running.empty();) {
        for (const Builder* builder : running) {
            builder->registerPollSources(poller);
        }
        poller.wait();
        std::erase_if(running, [&](Builder* builder) {
            builder->update(poller);
            return builder->getState() != Builder::State::Building;
        });
    }
}

} // namespace arcade
